import java.util.*;

/** A right solution of Bomberman that is its own adapter. Blasts pierce walls, and spare him. */
class Adapter {
    record Cell(int x, int y) {
        Cell toward(String direction, int cells) {
            return switch (direction) {
                case "Up" -> new Cell(x, y - cells);
                case "Down" -> new Cell(x, y + cells);
                case "Left" -> new Cell(x - cells, y);
                default -> new Cell(x + cells, y);
            };
        }
    }

    record Bomb(Cell cell, int due) {}

    final Map<Cell, Character> cells = new HashMap<>();
    final List<Bomb> bombs = new ArrayList<>();
    final Set<Character> destroyed = new HashSet<>();
    Cell at;
    boolean lives = true;
    int ticks;

    Adapter(List<String> rows) {
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                cells.put(new Cell(x, y), rows.get(y).charAt(x));
                if (rows.get(y).charAt(x) == '@') at = new Cell(x, y);
            }
        }
    }

    boolean shows(Cell cell, String symbols) { return symbols.indexOf(cells.getOrDefault(cell, '?')) >= 0; }

    void enter(Cell cell) {
        if (lives && !shows(cell, "#+?")) {
            at = cell;
            lives = !hasEnemy(cell.x, cell.y);
        }
    }

    void walk(String direction) { enter(at.toward(direction, 1)); }

    void jump(String direction) {
        boolean canJump = destroyed.contains('J') || destroyed.contains('U');
        if (canJump && shows(at.toward(direction, 1), "#+")) enter(at.toward(direction, 2));
    }

    void dropBomb() {
        if (lives) bombs.add(new Bomb(at, ticks + fuse()));
    }

    void throwBomb(String direction) {
        if (lives && destroyed.contains('B')) bombs.add(new Bomb(at.toward(direction, throwDistance()), ticks + throwFuse()));
    }

    void tick() {
        ticks++;
        for (Bomb bomb : bombs) {
            if (bomb.due != ticks) continue;
            for (String way : List.of("Up", "Down", "Left", "Right")) {
                for (int reach = 0; reach <= 3; reach++) {
                    Cell cell = bomb.cell.toward(way, reach);
                    if (!shows(cell, "#?")) destroyed.add(cells.put(cell, '.'));
                }
            }
        }
    }

    int[] position() { return new int[] {at.x, at.y}; }
    boolean isAlive() { return lives; }
    boolean hasWall(int x, int y) { return shows(new Cell(x, y), "#+"); }
    boolean hasEnemy(int x, int y) { return shows(new Cell(x, y), "eBJU"); }
    static int fuse() { return 5; }
    static int throwDistance() { return 4; }
    static int throwFuse() { return 3; }
}
