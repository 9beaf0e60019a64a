---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
level: easy
solo: east
seat: north
key: l82FYbXWR/slpg5ZdSQncapG4ExOiwG1Wh9+2/q8QXM=
salt: bEsv7Q/+USFc+SOW1zfz34ygKiBjaMvATYUhdF30YKY=
ruleset: '{"cards":4}'
sig: oLyXWO/HtpCzEcFA4OP+ZCeFDrnDX29ydpXCAiBIenAGtVcCdiwoJhnKQ49ZeRnnbRhmHGMIs+segmUjBMLqCQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: l82FYbXWR/slpg5ZdSQncapG4ExOiwG1Wh9+2/q8QXM=
salt: NO+RQFvGbxPMcdcpHF/t/oyOy6BVaxcaOsLIk2csNrM=
joins: aIa7nfmmerYKqtozup6Eah3aMOy/ryrBXRWdDqr6Nos=
sig: u18AD3Z2ojaDti987wlmWSGPSPHH3Pq7/AHdjzFRMxa2o0dW6yh24UcKW7BlGcNNF73xS12g4PNcsGaRcLySCA==
---
entry: 3
seat: north
do: take-over
prev: JUM2ar3FZgJkhIbZn/jp8lZdGz6xCEQUHg37cvJrF4Y=
lock: VtmesIc2o9MNVZv2nMpVUZYnWI0e7Lk18jkDdVLa2lo=
key: nSuFFPjyzy5Z52NF3hkbsCgFVdeFRNJ99ZyI+VGdsyA=
name: Sub
pass: 5gScpGpYcYMRhb/UgH+GgTORyV+8QXVVJuxwiLcDeDU=
permission: 3WKFOJzM2AUEdqaCjApFZlPJsKvAoMtTmJPMAY19Ukt/ra1g5NscCOx+o480NnJahHMFgPW55Gk2XK5hb8rKAQ==
acceptance: avNz+VqE59DLz0dyYN1abPhp6zPdF8h9YKNVrg6lRw+196hpjlP5fqRmIsBcRHt8ejSwuKWoshpD6lBfyV7PDA==
wrapped: oQJEByJL0NDkSFbQmUuA/qi64wg1S2MGVqEG/8fFFpM=
sig: iWz5z5JbsMDFA3Sg1M/YSzKeW9yDd14SHOdi3ESDoXW2nnMXo4/oZNQlmOu61QX02ZYZwA6NCfb7XphjmD4YAg==
