"""A right solution of Bomberman that is its own adapter. Blasts pierce walls, and spare him."""

WAYS = {"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0)}
WALLS, ENEMIES = "#+", "eBJU"
POWERS = {"B": "throw", "J": "jump", "U": "jump"}


def toward(cell, direction, cells):
    return cell[0] + WAYS[direction][0] * cells, cell[1] + WAYS[direction][1] * cells


class Adapter:
    def __init__(self, rows):
        self.cells = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
        self.at = next(cell for cell, symbol in self.cells.items() if symbol == "@")
        self.lives, self.ticks, self.bombs, self.powers = True, 0, [], set()

    def enter(self, cell):
        if self.lives and cell in self.cells and not self.has_wall(*cell):
            self.at, self.lives = cell, not self.has_enemy(*cell)

    def walk(self, direction):
        self.enter(toward(self.at, direction, 1))

    def jump(self, direction):
        if "jump" in self.powers and self.has_wall(*toward(self.at, direction, 1)):
            self.enter(toward(self.at, direction, 2))

    def drop_bomb(self):
        if self.lives:
            self.bombs.append((self.at, self.ticks + self.fuse()))

    def throw_bomb(self, direction):
        if self.lives and "throw" in self.powers:
            self.bombs.append((toward(self.at, direction, self.throw_distance()), self.ticks + self.throw_fuse()))

    def tick(self):
        self.ticks += 1
        for centre in [cell for cell, due in self.bombs if due == self.ticks]:
            for cell in [toward(centre, way, cells) for way in WAYS for cells in range(4)]:
                if self.cells.get(cell, "#") != "#":
                    self.powers.add(POWERS.get(self.cells[cell]))
                    self.cells[cell] = "."

    def position(self):
        return self.at

    def is_alive(self):
        return self.lives

    def has_wall(self, x, y):
        return self.cells.get((x, y), ".") in WALLS

    def has_enemy(self, x, y):
        return self.cells.get((x, y), ".") in ENEMIES

    def fuse(self):
        return 5

    def throw_distance(self):
        return 4

    def throw_fuse(self):
        return 3
