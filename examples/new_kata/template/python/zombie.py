class Game:
    def survivor_count(self):
        raise NotImplementedError("{{first_todo}}")
