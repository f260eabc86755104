Feature: Proto Max Jr.
  As a player, I hunt Proto Max Jr., so that no wall can hold me.

  On a board, J is Proto Max Jr.

  @b4_1
  Scenario: With the power, he jumps over steel
    Given the board:
      """
      ..............
      .....@J...#...
      ..............
      """
    And he has blown up Proto Max Jr. and taken the power
    When he runs 3 cells right
    And he jumps right
    Then the wall has not stopped him

  @b4_1
  Scenario: With the power, he jumps over melamine
    Given the board:
      """
      ..............
      .....@J...+...
      ..............
      """
    And he has blown up Proto Max Jr. and taken the power
    When he runs 3 cells right
    And he jumps right
    Then the wall has not stopped him

  @b4_1
  Scenario: Without it, he cannot jump
    Given the board:
      """
      .....
      .@#..
      .....
      """
    When he jumps right
    Then he stands here:
      """
      .....
      .@#..
      .....
      """
