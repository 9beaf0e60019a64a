---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: AAx20PwDlSHSUFNlDrEONeUB8ldi1cnItjYGJq7hUbU=
salt: Cj5dMVayY3QDHvmbG/CIQvpx3RfZWsNb2u7k3qRAdss=
lock: G6rGpWdsU5/w7zRjEEp2h0X8XuFfSeGPe5K9WquMlUE=
ruleset: '{"cards":4}'
sig: rAfm6RKvsHCLBZ0hL6S13VKG7+lta/j0GI4ld1Yf0ro8TUgYLj6btONNlSX8QSecRUxfD9HHDNfK83jW9PXGBA==
---
entry: 2
seat: east
key: o5Qql/FnBT3CVSVbOQ/l6Rx4HCViCWh3LFst5wb/t9s=
salt: POc/sEJWTV9J+SN4m3YoaLf4/OX+CLv6iZSUtxDVjiI=
lock: U/zhiAZKOY8Ws0TOVYcvpU5Rn+F8K3sSCvadkNBQkOQ=
joins: VB+T6VrBp2db9oKAUxemGXFG01CLKHzvdvX69DE8SOQ=
sig: xE2zYf0tTspiufs2yIthwahqplaH2Saf4jxjbiX12cKeLrboMUnunpeur4pkfVeg8JbCDz8S+38m/stxi8+KCA==
---
entry: 3
seat: north
do: shuffle
prev: qjN8wflTE587sS34DqHgSx1+LWaf8Ma87syY227Hyis=
tokens: RNGNw7i8M4mUbD9L5PDwYT3bgJnyALzXtwfL08heuHaCvXOYXxJHkvk1g0V/YTzs8pnBcWO/CM3ImLIqexMlA1Asm5tC0Ti7ENM7Ig/zgT2JfN7v+4GR64dY2QRZHpQ7Uv/ZgksRZi21lXrZphsXh7LkyuCd4h/1b/QzESUapC4=
sealed: AIPMb8XMF305/bx690bANf18PaUBrsnqtSazPvGPSNxHVgACEBgFqyKgxEiyKDKv0xnLbaak34jYUMntT/n8XnPToRIazv+TtTANbg==
proofs: AAABAACt1YrTdlHyyDh4h7gelZGwZk6J0sfsZFH/oRye+Q78Cz9AUiNOFhwj5+E+DfNoh5vZMspcISjYB3ZJCJg+bksEKN63jS5pFRikT0jcd+Q+PN4NYJc79EXVXaNazuJG2wNg75HrMfPkUtuc5T9+7Kwvkt2kCsVPoulXFfLYWsZWCmSK0TNTBCYllWf+43cSwC+KaSmp6LmDLBevquRYcqAOVwnb9KlIN6Aq89aYAYt6l2nn1j7rIOsGAD1DJaiBdwo5pC9A9fiik8CMrwLdS1AtDxnxIWDDDUW8wwhIjbB2AwtCjGaC0ShbD3XSpLFir2V3wo0F6P5pL7JEk++J7EU=
sig: 5owj1Y9fb2MoZnkr3RFUZyQ29xNH0yZmBfu6WybDaGtqeX92qdRYXf+KNUSfYnld/Z13tuRN4af8lzFVesFjCg==
---
entry: 4
seat: north
do: pass
prev: fLliIaazvyyYmIXdJbtSqMwp1pWacMSFfYvutK4Womk=
sig: 4OiH+UF+J2WXbryXDctUSA9soWWmk6/qfu/alpahmeDb0rJUMWX8JMLV688LHJavsYYzhMVQpPUt634RMJjfCg==
---
entry: 5
seat: east
do: pass
prev: 39OR2z9T+72LPwhq8MBgF9FXbXvqioA5PG3Ax9SKVXY=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: eq+1A9CMYicVcYBQiM7NK6JgCN6As/zZXAf00cvIj2dwj6WsDuMylXk7hF21pClp0biTEfuVqf1NspApWkV/AA==
