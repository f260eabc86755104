# language: es
Característica: Caminar
  Como jugador, muevo a Bomberman por el tablero para llegar adonde quiero.

  En el tablero, @ es Bomberman, . una celda vacía, # una pared y e un enemigo.

  @b1_1
  Escenario: Se mueve a una celda vacía
    Dado el tablero:
      """
      ....
      .@..
      ....
      """
    Cuando Bomberman se mueve hacia la derecha
    Entonces queda aquí:
      """
      ....
      ..@.
      ....
      """

  @b1_1
  Escenario: Se mueve en todas las direcciones
    Dado el tablero:
      """
      .....
      .....
      ...@.
      .....
      """
    Cuando Bomberman se mueve hacia arriba
    Y Bomberman se mueve hacia la izquierda
    Y Bomberman se mueve hacia la izquierda
    Y Bomberman se mueve hacia abajo
    Entonces queda aquí:
      """
      .....
      .....
      .@...
      .....
      """
    Y está vivo

  @b1_2
  Escenario: Una pared lo detiene
    Dado el tablero:
      """
      ....
      .@#.
      ....
      """
    Cuando Bomberman se mueve hacia la derecha
    Entonces queda aquí:
      """
      ....
      .@#.
      ....
      """
    Y está vivo

  @b1_3
  Escenario: Un enemigo lo mata
    Dado el tablero:
      """
      ....
      .@e.
      ....
      """
    Cuando Bomberman se mueve hacia la derecha
    Entonces está muerto
