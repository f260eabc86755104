# language: es
Característica: Proto-Max Units
  Como jugador, doy caza a Proto-Max Units para conseguir el último poder.

  En el tablero, U es Proto-Max Units.

  @b5_1
  Escenario: Proto-Max Units, al morir en una explosión, suelta el poder de saltar o de lanzar varias bombas
    Dado el tablero:
      """
      ....................
      .....@B...U.........
      ..........#.........
      ....................
      ....................
      """
    Y que ha hecho volar a Bagulaa y ha tomado su poder
    Cuando hace volar a Proto-Max Units y toma su poder
    Entonces ha ganado el poder de saltar o de lanzar varias bombas a la vez
