Feature: Bagulaa
  As a player, I hunt Bagulaa, to be able to throw my bombs from afar.

  On a board, B is Bagulaa. The distance, n, and the fuse, m, are yours to choose.

  @b3_1
  Scenario: Bagulaa, killed by a blast, drops the power to throw bombs
    Given the board:
      """
      ........
      .....@B.
      ........
      """
    Then he cannot throw bombs
    When he drops a bomb
    And he runs 4 cells left
    And the smoke clears
    And he runs 5 cells right
    Then he can throw bombs

  @b3_1
  Scenario: An ordinary enemy drops no power
    Given the board:
      """
      ........
      .....@e.
      ........
      """
    When he drops a bomb
    And he runs 4 cells left
    And the smoke clears
    And he runs 5 cells right
    Then he cannot throw bombs

  @b3_1
  Scenario: A thrown bomb travels n cells and explodes m ticks later
    Given the board:
      """
      ............................
      .....@B.....................
      ............................
      """
    And he has blown up Bagulaa and taken the power
    When he throws a bomb right
    Then it explodes m ticks later, n cells to his right
