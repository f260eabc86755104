Feature: Walking
  As a player, I steer Bomberman round the board, to get where I want to be.

  On a board, @ is Bomberman, . is empty, # is a wall and e is an enemy.

  @b1_1
  Scenario: He moves to an empty cell
    Given the board:
      """
      ....
      .@..
      ....
      """
    When Bomberman moves right
    Then he stands here:
      """
      ....
      ..@.
      ....
      """

  @b1_1
  Scenario: He moves in every direction
    Given the board:
      """
      .....
      .....
      ...@.
      .....
      """
    When Bomberman moves up
    And Bomberman moves left
    And Bomberman moves left
    And Bomberman moves down
    Then he stands here:
      """
      .....
      .....
      .@...
      .....
      """
    And he is alive

  @b1_2
  Scenario: A wall stops him
    Given the board:
      """
      ....
      .@#.
      ....
      """
    When Bomberman moves right
    Then he stands here:
      """
      ....
      .@#.
      ....
      """
    And he is alive

  @b1_3
  Scenario: An enemy kills him
    Given the board:
      """
      ....
      .@e.
      ....
      """
    When Bomberman moves right
    Then he is dead
