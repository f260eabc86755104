Feature: Many fuses
  As a player, I keep several bombs live at once, to strike in several places.

  @b6_1
  Scenario: Each bomb explodes on its own count
    Given the board:
      """
      ....................
      .....@B...U.........
      ....................
      """
    And he has blown up Bagulaa and taken the power
    And he has blown up Proto-Max Units and taken the power
    When he drops or throws a bomb
    And before it explodes, he drops or throws another out of its reach
    Then each explodes on its own count, from when it was dropped or thrown
