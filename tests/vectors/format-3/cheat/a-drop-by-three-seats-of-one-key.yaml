---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: 8leHrbXFkwR07DWBo2dQnPKiyZARc60hSGrnV96nBgc=
salt: LWT81CC3tLazMeqwbMAbS3N1oM6m86ZjuMw9xCHsX6U=
ruleset: '{"cards":4}'
sig: Wq/k4Bwgmf1TG6lOPIFZmTDB8j+HHmXtHvuAMweQgsuyj0jqZa+P81MTnYNWP0Vr01q7RX5CLncnp1sDOgC1Ag==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: NxcDrKjyLdXEMJ2kWIZnTlOSHDS46euKJ24mpclZ8s4=
salt: +SbZtEG4hjVYXNFODTQIcql/+W8Iawc8CzfPZRF2lT0=
joins: HimNDn+OCQYlFZlvmZl3BJNd9S5CZwYkSmzDGJkiFIw=
sig: YuIBRtJc/zjEME13TmedWSGMu6TQhGiyKkH4JQda1W7lmFRZv7ECqFkqo8Rjn92qx5uLvhIusjF7TOlZi/e9Dw==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: NxcDrKjyLdXEMJ2kWIZnTlOSHDS46euKJ24mpclZ8s4=
salt: SzbCcsFeO75LMtYCrIF4DhBFBSFmJqBT8kTW1LfmC88=
joins: HimNDn+OCQYlFZlvmZl3BJNd9S5CZwYkSmzDGJkiFIw=
sig: gij9azBajbRzEXWt+hTtELxaqJ+H4bPduZf1SXfAU8rBzkMpHvNkM8zm22fgoy0SdvpYjewgGbakFIW8Aq9jDA==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: NxcDrKjyLdXEMJ2kWIZnTlOSHDS46euKJ24mpclZ8s4=
salt: KD3e+SHdV3gxeE0GuOE7c4cLLOepo4wPyHJK2+0bfV0=
joins: HimNDn+OCQYlFZlvmZl3BJNd9S5CZwYkSmzDGJkiFIw=
sig: kSdMiYcv4haYeaNgxWTEvMiQvAK5YFkayiCVglIZ79/ntQyDlwUJQVfvJlTHAaYZfa0BP0ias+Mxsbk+oKHeDw==
---
entry: 5
seat: east
do: drop north
prev: +jkQW4Y6hcgdwopPAY8OWtDUNMtgXuNmMv6krgAzSu4=
lock: F8hR6qFaGMuJbRGRZksVKLOF+uc591+2sX8v5EjHZBM=
consents: AmT3akpjM/RD89INi3FZNai4/2TyFfjTJkMgBZuHkEZa4Q9sZDfBzzvlKxb2MHvAG3rD927QLpJG49L2vnQ8DgEDVFLjXBrm5PbZH5barlUUeVoqjRFXarArdxkb2Pfdv5nUKd8TlYzI4Gcblj0z6j5bE8Z7g1nsdVEELiq5oCjYDg==
sig: etvH0xT9QFuaUe7zBu5UTx/ICwyqYyRsT4gzL2/fueo/kx6yWl+46GLIi/KaMwtEAEnqMspZ7jVbC/GkM4MFBQ==
