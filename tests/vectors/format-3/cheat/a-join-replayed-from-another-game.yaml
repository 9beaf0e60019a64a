---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: ozli4KKOqBvo7a/60KmWc4EfdPhWbUNeG+eayMuUtSI=
salt: SWObJtxM+OP2L8C1dTcGmCo85fGMH0L541WWCcwIKEs=
ruleset: '{"cards":4}'
sig: x528NKabLFTNk+cpvDn0z1dRWCAhGR9lMjIbcQEBpbzpQ7Kobng8SkrUbEI42KIhaLzCHhfjKxssfSLlZg7LBQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: /v5uu8P3FcGLdngfZzD2zvCEhVNWE43kjEKXnCDrlWs=
salt: xdWZpFXXPR2yNDtGtZ818+Xa6HOdZ4AKaBTR1eqphhE=
joins: Gd83pKDCdevH2hhB6lu1kKg/q8Xk4mrriOrRf3ySW/Y=
sig: KdXt3YoOQZnk0FFjIliqyx2n8CTRlrveT6Lcm+3ouJFjK0RJz2kYvFChnszncNi+TL/U12vxWXIJK7MIi/0mDA==
