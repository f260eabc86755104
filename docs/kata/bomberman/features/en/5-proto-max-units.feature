Feature: Proto-Max Units
  As a player, I hunt Proto-Max Units, for the last of the powers.

  On a board, U is Proto-Max Units.

  @b5_1
  Scenario: Proto-Max Units, killed by a blast, drops the power to jump or to throw several bombs
    Given the board:
      """
      ....................
      .....@B...U.........
      ..........#.........
      ....................
      ....................
      """
    And he has blown up Bagulaa and taken the power
    When he blows up Proto-Max Units and takes the power
    Then he has gained the power to jump, or to throw several bombs at a time
