# language: es
Característica: Varias mechas
  Como jugador, tengo varias bombas activas a la vez para golpear en varios sitios.

  @b6_1
  Escenario: Cada bomba explota según su propia cuenta
    Dado el tablero:
      """
      ....................
      .....@B...U.........
      ....................
      """
    Y que ha hecho volar a Bagulaa y ha tomado su poder
    Y que ha hecho volar a Proto-Max Units y ha tomado su poder
    Cuando deja o lanza una bomba
    Y antes de que explote, deja o lanza otra fuera de su alcance
    Entonces cada una explota según su propia cuenta, desde que se dejó o se lanzó
