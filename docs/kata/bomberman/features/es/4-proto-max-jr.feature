# language: es
Característica: Proto Max Jr.
  Como jugador, doy caza a Proto Max Jr. para que ninguna pared me detenga.

  En el tablero, J es Proto Max Jr.

  @b4_1
  Escenario: Con el poder, salta el acero
    Dado el tablero:
      """
      ..............
      .....@J...#...
      ..............
      """
    Y que ha hecho volar a Proto Max Jr. y ha tomado su poder
    Cuando corre 3 celdas hacia la derecha
    Y salta hacia la derecha
    Entonces la pared no lo ha detenido

  @b4_1
  Escenario: Con el poder, salta la melamina
    Dado el tablero:
      """
      ..............
      .....@J...+...
      ..............
      """
    Y que ha hecho volar a Proto Max Jr. y ha tomado su poder
    Cuando corre 3 celdas hacia la derecha
    Y salta hacia la derecha
    Entonces la pared no lo ha detenido

  @b4_1
  Escenario: Sin el poder, no puede saltar
    Dado el tablero:
      """
      .....
      .@#..
      .....
      """
    Cuando salta hacia la derecha
    Entonces queda aquí:
      """
      .....
      .@#..
      .....
      """
