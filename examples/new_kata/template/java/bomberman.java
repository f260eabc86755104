public class Game {
    public record Cell(int x, int y) {}

    private Cell bomberman;

    public Game(Cell bomberman) {
        this.bomberman = bomberman;
    }

    public Cell bomberman() {
        return bomberman;
    }

    public void moveRight() {
        throw new UnsupportedOperationException("TODO: {{first_todo}}");
    }
}
