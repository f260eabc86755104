class Game:
    def __init__(self, bomberman):
        self.bomberman = bomberman

    def move_right(self):
        raise NotImplementedError("{{first_todo}}")
