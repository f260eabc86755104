import unittest

from game import Game


class GameTest(unittest.TestCase):
    def test_he_moves_to_an_empty_cell(self):
        game = Game(bomberman=(1, 1))

        game.move_right()

        self.assertEqual(game.bomberman, (2, 1))
