### Every word that a player reads, in Fluent (https://projectfluent.org).
### The code asks for a message with `say!("id")`, and a test holds the two to each other.

## The game

game-name = Wiggle Room

## Why a text, a save or a move is refused

## The web page

## The terminal
