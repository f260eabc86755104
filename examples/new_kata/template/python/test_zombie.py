import unittest

from game import Game


class GameTest(unittest.TestCase):
    def test_a_new_game_has_no_survivors(self):
        game = Game()

        self.assertEqual(game.survivor_count(), 0)
