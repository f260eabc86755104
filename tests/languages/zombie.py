"""A right solution of Zombie Survivor that is its own adapter. It refuses by raising."""

from dataclasses import dataclass, field

PIECES = {"agua": 0, "sartén de hierro": 1, "bate\t\"B\"": 2, "刀": 3, "pistol \\n": 4, "🔥": 6}
LEVELS = {0: "Blue", 7: "Yellow", 19: "Orange", 43: "Red"}
TREE = [["ExtraAction"], ["Hoard", "Sniper"], ["Tough", "+1 Die Melee", "+1 Die Ranged"]]
UNLOCKS = {7: TREE[0][0], 19: TREE[1][0], 43: TREE[2][0], 61: TREE[1][1], 86: TREE[2][1], 129: TREE[2][2]}


def level_at(experience):
    return LEVELS[max(least for least in LEVELS if least <= experience)]


def require(condition):
    if not condition:
        raise ValueError("refused")


@dataclass
class Survivor:
    wounds: int = 0
    experience: int = 0
    pieces: list = field(default_factory=list)  # The first two are in hand.
    skills: list = field(default_factory=list)

    def capacity(self):
        return 5 - self.wounds + ("Hoard" in self.skills)


class Adapter:
    def __init__(self):
        self.living, self.horde, self.entries = {}, {}, []

    def can_join(self, name):
        return not self.entries and name not in self.living and name not in self.horde

    def add_survivor(self, name):
        require(self.can_join(name))
        self.living[name] = Survivor()
        return True

    def add_zombie(self, name):
        require(self.can_join(name))
        self.horde[name] = 0
        return True

    def start(self):
        require(self.living and self.horde and not self.entries)
        self.entries.append(["Started", "at dusk"])

    def acting(self, name):
        require(self.entries and not self.is_over())
        return self.living[name]

    def bite(self, zombie, name):
        survivor, level = self.acting(name), self.game_level()
        require(zombie in self.horde)
        survivor.wounds += 1
        self.entries.append(["Wounded", name])
        del survivor.pieces[survivor.capacity():]
        if survivor.wounds == 2:
            del self.living[name]
            self.horde[name + " (él)"] = 0
            self.entries.append(["Died", name])
        self.record_changes(level)

    def wound_zombie(self, name, zombie, wounds=1):
        survivor, level = self.acting(name), self.game_level()
        self.horde[zombie] += wounds
        if self.horde[zombie] >= 5:
            del self.horde[zombie]
            survivor.experience += 1
            if survivor.experience in LEVELS:
                self.entries.append(["LevelledUp", name])
            if survivor.experience in UNLOCKS:
                survivor.skills.append(UNLOCKS[survivor.experience])
                self.entries.append(["SkillUnlocked", name, survivor.skills[-1]])
        self.record_changes(level)
        return wounds

    def record_changes(self, level_before):
        if self.game_level() != level_before:
            self.entries.append(["GameLevelChanged"])
        if self.is_over():
            self.entries.append(["Ended"])

    def pick_up(self, name, piece):
        survivor = self.acting(name)
        require(len(survivor.pieces) < survivor.capacity())
        survivor.pieces.append(piece)
        self.entries.append(["Acquired", name, piece])
        return True

    def exchange(self, name, discarded, taken):
        self.acting(name).pieces.remove(discarded)
        self.pick_up(name, taken)

    def attack(self, name, zombie, piece):
        require(piece in self.in_hand(name))
        self.wound_zombie(name, zombie, PIECES[piece])

    def survivors(self):
        return self.living.keys()

    def zombies(self):
        return self.horde.keys()

    def survivor_wounds(self, name):
        return self.living[name].wounds

    def zombie_wounds(self, name):
        return self.horde[name]

    def is_over(self):
        return bool(self.entries) and not (self.living and self.horde)

    @staticmethod
    def pieces():
        return PIECES

    def in_hand(self, name):
        return self.living[name].pieces[:2]

    def in_reserve(self, name):
        return self.living[name].pieces[2:]

    def experience(self, name):
        return self.living[name].experience

    def level(self, name):
        return level_at(self.experience(name))

    def game_level(self):
        return level_at(max(map(self.experience, self.living), default=0))

    def history(self):
        return self.entries

    def actions_per_turn(self, name):
        return 3 + ("ExtraAction" in self.skills(name))

    def skill_tree(self, name):
        return TREE

    def skills(self, name):
        return self.living[name].skills
