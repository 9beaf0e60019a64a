---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: pH+9SPtNK/rnQHChxKlgXOoxXGoRNl5rmgoYvqHfr1w=
salt: oUtQgU/I4oom1i7vC2I3OFlwRd2+9Mijg3FWrmbJYj8=
lock: w2EPUbDx6UH1F3MhNy/v4a46ItCeGTXJpI9FAtr2OXA=
ruleset: '{"cards":4}'
sig: 8PZatkEsyhgzLWDHRaSEDMzFDfnkAV5wyfbfwOgKH7eClJ3NzgnTwYd9JutEcG19hh+2WK/0O7eks2EOS4uVBw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: MAFFJ0g/1IjvZFEN7NdXRB5ZCI537BloKLuqdEQXcYw=
salt: 5Lu/ECjw061nJjHprI6z3Xs3jhmZqaZA+but+8uYbg4=
lock: 08VO0sqztHIgLTXUV/haG6fK605n38+VbxwJXTaTYA8=
joins: zoLVliTNfOjoaAq8q62c94tGTrPA8FryCeU2FAnGy74=
sig: ht9sAJMFL/uHBQBCSHeEfwMw4+xImOLJ1R97iD58nJHoAO9rHKZUUrg948Sm1aSEUpCEasENPGVjNKvUkTMTCA==
---
entry: 3
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: VvK3NwlnYP1aB13aqJA7Mzpta+RaJsCp5P2Q5M6nYzI=
sig: Nwr/DZH3QuHgShoCu0L4zsApF6BGBwOiZm6UC5N1vYTQ9/j+gSSfWakJEdT+UClqE71Cz8F5pash4Q2yyXQoDg==
---
entry: 4
seat: east
do: deal
prev: Z+cUwyxAstkLHhwe91u3xTCV21A8aOpRcctAG0xDS2k=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: SsE3Tc2Oe9IxbdpnfYehvHKhTkl9tFGvHuNs7VQf/c8ClNk+2GyzBeDhtqb6C1CCv4IlgAIFKqRvVjbNQwoiBg==
