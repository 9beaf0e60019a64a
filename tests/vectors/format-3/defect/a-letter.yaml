Dear Anna,

here is my move.
