"""One unit's attack, from the top down: `attacking`, `engaging`, `striking`, `firing`."""
