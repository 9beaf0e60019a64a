---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: 1XxzFSH4nppDG2LigNs6PqouwjIy2Dy2KOef7jsBUeY=
salt: /1OuJnz4pZvraoR6ybExQn728AKSRZdEN2GOzEkpoy0=
ruleset: '{"cards":4}'
sig: +wFdzxcJsVBQ6LqtPWtLwysHMTnGQY2ZxMJ1KbHiIRrvcF4AuugjHHtDl0qOq+RHm3gPEdSK1P1hCNELe5M8Bw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 9TpC8uSka+ZRMXSCw0YKpCFVHomuiOkhGYhS9/c4G/I=
salt: xaSUi2WhHm0tFLatUvYOWn/6g9BYAmwN6Vty3e+Wjh8=
joins: 4XIxN5ma2rBKa8dKFutCF+wBBI/5JwrJKVj+PayCaLI=
sig: Spog5JeHA1DJBz8EWCQkuN54N+mBD/nxMPaJyAKePmdw0tzp85KZhMWgsJNNAZJNq5en3R3qx2F6X+ZorBcvCw==
---
entry: 3
seat: north
do: bid
prev: Vtd3O1+UMoynwVDmQiRPyND7FuXHFaHFn1b1BuOXXfA=
tokens: PPOLn/uP4QbsGTXYMveOwn4FqzmzT9IzfeQooNvI8Ts=
sealed: LtjwlkUWmFJf2FoJ7M6IsWmp1t/cVqRpse1M5JPj00jdozzlWlG2lCkNWnsOlpLWAL6wfs0otsXK3hNsUf+O0ogMfM8p4gQNbg==
proofs: AAABAAzOHN7mAasIJvWVdYDDUZ9HEZbzyE2PRIG2p5JcjY3ZA/7c6guR257b3Va0zgIDrygcztXB1gMEPq6Gq/L1mfsML7NugoU9hKuufgnptvku6d3o3hbiFg52i5mIPcLseg3I4pvDO1JfnGJ+YcpA27LmtrYW3Mz21WRREsDxsrPRD21sTkPtvS/pcOUZ9j8Xn8zbeeJ02Fn0MDfsGuiWxTsEvjW4gCTWpn6ROpwCSLX4RgdRxGliInqhAML36NL7KwjANC8xNcrDyVDBXrI34JtBfGec5Z1qDbzMRmV9tHV8BsC5UqPHkmKvWtlNrX8rjej6IuOcXTdlIeqLwO9or5c=
lock: cHE6xrh0S2G05n1xUETdRJJxSdubCldSqs/5uCQmbyo=
sig: wH9yYqzZPlFYNy0rpMCMZsNTEVcQz6YZ1WHovoAd+RpzTChxZI44ZC9+rPMjB5lGyLCfn2IVGFMMdUCen2kgCA==
---
entry: 4
seat: north
do: pass
prev: 3tUTQpvg27TBCx1Wu4EudoHDQnIs8fSCrH82XXAoczg=
sig: omh6CyAqeaQpMzbcKJll3+rcqrPXLWcEo3ultuPXcoKgNLqSF8zSvifvftu1TGyV3t9RcDYCZD2TRL73Nl2gBQ==
---
entry: 5
seat: east
do: pass
prev: ekkWlyei5m9b0QG4NaK2iQCuy+DrVCzi8QWUjv8iGoY=
lock: km9o4XQmJFZ2ODyV10vkk7oSHNhY3bB26aByqDjm32Q=
sig: 4+pFj55LkmKpNLHGyG066z3YEZkRMWEuppaoAv83I0V5KAf2+D9T8jeiKF2RfdlQ7AHNF4d6ocBhaccVAJIHCQ==
---
entry: 6
seat: north
do: take-over
prev: t77zLgA4batjVKeal9TdUxRXcb7GcHpeerPJIzHoJhM=
lock: g1wXqqEb3g52AqQ6B49BYonnM//ek1v5HpdnH8TwsE4=
key: 1XxzFSH4nppDG2LigNs6PqouwjIy2Dy2KOef7jsBUeY=
name: Sub
pass: 31a227R0kkqV75Dd1BsemQ7dx1ihajypGhzn7y5k3Ws=
permission: VMgX4QiaaLufGWT1U24rp0d9msUvoIAdFGb8Ssq7qJnIeWZUCYVd6Ot3xfD2a+8plLIUFtH4w4flTZODEEk3BA==
acceptance: pqV+84YBSDl540fIyfyMOwE2vUyE/TGbKXyd+zVEbeQON/W2NcDohKjIaRZcc+Ex1dlgq8tgBDb0zMcMbudxBQ==
wrapped: FYioXjw934qKnwUyUuoolwGeHm5QbmjRblSLzV/F7Qg=
sig: JJW4r+MMBoLOA0Qr3lrj1TBhLW+/KOVpPl7SUy15iP03weqB2/TDaOQwCKNwiF0SuawgyMgwHxpQ4KqY97r8Bg==
---
closing: reveal
secret: blXDNWrnmPEtNz9MqYaAfiVxC8SPcaE8dVC3dAFf010=
seat: north
game: 4XIxN5ma2rBKa8dKFutCF+wBBI/5JwrJKVj+PayCaLI=
after: 5
date: "2026-03-01T18:05:00Z"
seating: Vtd3O1+UMoynwVDmQiRPyND7FuXHFaHFn1b1BuOXXfA=
sig: lX7YGM0MjUal3ycBIufc+jrKMvV1lPMnKlYZSOhoGaoztoKBXxV0C8X9217i5m01zy/DavrZ96zCtRxtJQT0CA==
