# language: es
Característica: Bagulaa
  Como jugador, doy caza a Bagulaa para poder lanzar las bombas desde lejos.

  En el tablero, B es Bagulaa. La distancia, n, y la mecha, m, las elige la pareja.

  @b3_1
  Escenario: Bagulaa, al morir en una explosión, suelta el poder de lanzar bombas
    Dado el tablero:
      """
      ........
      .....@B.
      ........
      """
    Entonces no puede lanzar bombas
    Cuando deja una bomba
    Y corre 4 celdas hacia la izquierda
    Y se disipa el humo
    Y corre 5 celdas hacia la derecha
    Entonces puede lanzar bombas

  @b3_1
  Escenario: Un enemigo común no suelta ningún poder
    Dado el tablero:
      """
      ........
      .....@e.
      ........
      """
    Cuando deja una bomba
    Y corre 4 celdas hacia la izquierda
    Y se disipa el humo
    Y corre 5 celdas hacia la derecha
    Entonces no puede lanzar bombas

  @b3_1
  Escenario: Una bomba lanzada recorre n celdas y explota m ticks después
    Dado el tablero:
      """
      ............................
      .....@B.....................
      ............................
      """
    Y que ha hecho volar a Bagulaa y ha tomado su poder
    Cuando lanza una bomba hacia la derecha
    Entonces explota m ticks después, n celdas a su derecha
