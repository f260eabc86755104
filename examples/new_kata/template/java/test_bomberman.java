/** {{java_tests}} */
public class GameTest {
    public static void main(String[] arguments) {
        heMovesToAnEmptyCell();
        System.out.println("OK");
    }

    static void heMovesToAnEmptyCell() {
        var game = new Game(new Game.Cell(1, 1));

        game.moveRight();

        assertEquals(new Game.Cell(2, 1), game.bomberman());
    }

    static void assertEquals(Object expected, Object got) {
        if (!expected.equals(got)) {
            throw new AssertionError(expected + " != " + got);
        }
    }
}
