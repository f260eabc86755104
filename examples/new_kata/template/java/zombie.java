public class Game {
    public int survivorCount() {
        throw new UnsupportedOperationException("TODO: {{first_todo}}");
    }
}
