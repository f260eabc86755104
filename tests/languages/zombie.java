import java.util.*;

/** A right solution of Zombie Survivor that is its own adapter. It refuses by throwing. */
class Adapter {
    enum Level { BLUE, YELLOW, ORANGE, RED }

    static final Map<Integer, String> UNLOCKS =
            Map.of(7, "ExtraAction", 19, "Hoard", 43, "Tough", 61, "Sniper", 86, "+1 Die Melee", 129, "+1 Die Ranged");

    static class Survivor {
        int wounds, experience;
        final List<String> pieces = new ArrayList<>(); // The first two are in hand.
        final List<String> skills = new ArrayList<>();

        int capacity() { return 5 - wounds + (skills.contains("Hoard") ? 1 : 0); }
        int handsInUse() { return Math.min(2, pieces.size()); }
    }

    final Map<String, Survivor> living = new HashMap<>();
    final Map<String, Integer> horde = new HashMap<>();
    final List<List<String>> entries = new ArrayList<>();

    static Map<String, Integer> pieces() {
        return new TreeMap<>(Map.of("agua", 0, "sartén de hierro", 1, "bate\t\"B\"", 2, "刀", 3, "pistol \\n", 4, "🔥", 6));
    }

    static void require(boolean condition) {
        if (!condition) throw new IllegalStateException("refused");
    }

    boolean canJoin(String name) {
        return entries.isEmpty() && !living.containsKey(name) && !horde.containsKey(name);
    }

    boolean addSurvivor(String name) { return canJoin(name) && living.put(name, new Survivor()) == null; }
    boolean addZombie(String name) { return canJoin(name) && horde.put(name, 0) == null; }

    void start() {
        require(!living.isEmpty() && !horde.isEmpty() && entries.isEmpty());
        entries.add(List.of("Started", "at dusk"));
    }

    Survivor acting(String name) {
        require(!entries.isEmpty() && !isOver() && living.containsKey(name));
        return living.get(name);
    }

    void bite(String zombie, String name) {
        Survivor survivor = acting(name);
        Level level = gameLevel();
        require(horde.containsKey(zombie));
        survivor.wounds++;
        entries.add(List.of("Wounded", name));
        if (survivor.pieces.size() > survivor.capacity()) survivor.pieces.remove(survivor.capacity());
        if (survivor.wounds == 2) {
            living.remove(name);
            horde.put(name + " (él)", 0);
            entries.add(List.of("Died", name));
        }
        recordChanges(level);
    }

    int woundZombie(String name, String zombie) { return wound(name, zombie, 1); }

    int wound(String name, String zombie, int wounds) {
        Survivor survivor = acting(name);
        Level own = level(name), level = gameLevel();
        require(horde.containsKey(zombie));
        if (horde.merge(zombie, wounds, Integer::sum) >= 5) {
            horde.remove(zombie);
            String skill = UNLOCKS.get(++survivor.experience);
            if (level(name) != own) entries.add(List.of("LevelledUp", name));
            if (skill != null) {
                survivor.skills.add(skill);
                entries.add(List.of("SkillUnlocked", name, skill));
            }
        }
        recordChanges(level);
        return wounds;
    }

    void recordChanges(Level before) {
        if (gameLevel() != before) entries.add(List.of("GameLevelChanged"));
        if (isOver()) entries.add(List.of("Ended"));
    }

    boolean pickUp(String name, String piece) {
        Survivor survivor = acting(name);
        require(survivor.pieces.size() < survivor.capacity());
        entries.add(List.of("Acquired", name, piece));
        return survivor.pieces.add(piece);
    }

    void exchange(String name, String discarded, String taken) {
        require(acting(name).pieces.remove(discarded));
        pickUp(name, taken);
    }

    void attack(String name, String zombie, String piece) {
        require(inHand(name).contains(piece));
        wound(name, zombie, pieces().get(piece));
    }

    Set<String> survivors() { return living.keySet(); }
    Set<String> zombies() { return horde.keySet(); }
    int survivorWounds(String name) { return living.get(name).wounds; }
    int zombieWounds(String name) { return horde.get(name); }
    boolean isOver() { return !entries.isEmpty() && (living.isEmpty() || horde.isEmpty()); }
    List<String> inHand(String name) { return living.get(name).pieces.subList(0, living.get(name).handsInUse()); }
    List<String> inReserve(String name) { return living.get(name).pieces.stream().skip(2).toList(); }
    int experience(String name) { return living.get(name).experience; }

    Level level(String name) {
        int points = experience(name);
        return points > 42 ? Level.RED : points > 18 ? Level.ORANGE : points > 6 ? Level.YELLOW : Level.BLUE;
    }

    Level gameLevel() { return survivors().stream().map(this::level).max(Level::compareTo).orElse(Level.BLUE); }
    List<List<String>> history() { return entries; }
    int actionsPerTurn(String name) { return skills(name).contains("ExtraAction") ? 4 : 3; }
    List<String> skills(String name) { return living.get(name).skills; }

    String[][] skillTree(String name) {
        return new String[][] {{"ExtraAction"}, {"Hoard", "Sniper"}, {"Tough", "+1 Die Melee", "+1 Die Ranged"}};
    }
}
