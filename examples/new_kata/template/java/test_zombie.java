/** {{java_tests}} */
public class GameTest {
    public static void main(String[] arguments) {
        aNewGameHasNoSurvivors();
        System.out.println("OK");
    }

    static void aNewGameHasNoSurvivors() {
        var game = new Game();

        assertEquals(0, game.survivorCount());
    }

    static void assertEquals(Object expected, Object got) {
        if (!expected.equals(got)) {
            throw new AssertionError(expected + " != " + got);
        }
    }
}
