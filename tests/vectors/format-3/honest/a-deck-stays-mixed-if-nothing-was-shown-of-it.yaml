---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: aUItauy8bjXo1vPFXP31x8jTrks932nJUsQaNxSsRQE=
salt: Rc3jz/X9mq3uA1VQOXmCd5jzkcbQsMecvma9IFJ+GsU=
ruleset: '{"cards":4}'
sig: 5V7aepXYjZIC1j/VhnTwr+9y9ZPzNBXa7EhOR5WrRNeiFTPQOi0c9iy/LPhZjuv6aW3/lRaJTsNwAUlPALsVCg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: FonkT5gK5nnO3YtL6l7Wqj0jJPo19R/NH9tux+Ljl+8=
salt: 1UW4D/GnhkqEzaNUfphKRvZNTrOd6RUZCMjZa1zpo78=
joins: gI248uSYfdpUXCFb/Afl2EQVqGNsIoIlUznn0wOcsT8=
sig: rUiKofwbAc26St5cjuH2+7tdPSN6+/h+NIFSPLqrvC8gdTvHvXKojhThkBn2dyHklfo8jn+3QaAeHdof1edVDw==
---
entry: 3
seat: north
do: shuffle
prev: v5IkywrMGcoDYM2PcXT894vuMF4zmhC/jIVWsxUUIcs=
tokens: 8mljR1sU2ttfPbeSnfjEHS4iPFSm8qYGod8WvczlxE+eUoVEqAXlkOwL36pQWcZxeF7wUt/M6evjsZ8MTXyxb/ocvN4l8xNzsms3Q6Xkr74w2zLJ3bSlhABDZlTmtRQumK4ubgGkA32MuGGZcyPVmqbwkf4EeNSIEWH/k32PcS4=
sealed: YFT6EFXNOcuoCJ6PT2L91p0f0ShQMrdYRsxIzWlT9R5uWULRgCcJ3Y170pz1sNGPAt/3CioSA9tz+0Cn2TUHcoXyE3qHZ5pjM0p8ag==
proofs: AAABAAqQhAPnjFMMSwEhJiMbWZgwf8p2XqvfBY13MAevxMaGDKE9fnaGf8wctfN/ZY0QYkRMs/VSzrhf/A9uGEhuaLEHKrCcNP/lkRe4tsM5rBx7BHZhdd999s88HAPRIt8v9QUuQWcCrwlJKBIxI/xvP8OhzkJGnChMM+yrWFWMkhhvAaAdhjMPItnVDiVPR/c+ERHZ0yJqR5dvV+xSEHHEb/oC3ueRHuclju5dAz3+sx+Wdy5ve2yXq10ERUiIRXvg3AOyR/G5M5E2CuyGpTE6E3wvhR2Q7n96dSBiu5pwWk2DDDJIQBGc2JgsOjiFm8yTnYTk2Lczqez8N/a0YnNj4xg=
lock: pI/blAYNFx7kS8ecrORjbHuxAUjhgOdsQ6RWWKbtyUw=
sig: ODr56nuM7l6noPEpWLGmuDQyKWMfPmSV0yjlsBaRp09gYik/sZuZxSKN6NprOJOwVWEIHonCHPQpo2kFIztUBw==
---
entry: 4
seat: north
do: bid
prev: AXHJO3ri2Y4Wn0cj70Q1E04KCJ99ZEyB4eX/t7KEiaM=
tokens: JjriPZpcjIqUQ9NyqD2oVhw5MmRlP5KJm1R6qJEZLz0=
sealed: qTGmRd9Jtbz9gkFdf1LBhjCsW9aseD/hTwJfeAUvI7K9N0/EPxHJvccjB/GXrtiugH+sFczeUa+aXaMJXFUbRL/LXLT8NfZ4BA==
proofs: AAABAAyYCp4DcHPJcH9P+pWMq1ULmw5aef3U3QzCGQNzXvsWCzu6RIiA5E7WcOckmstHnAY4Rm/gwGsqoE/6z6WvTPUICmbQllHgZsJHzZxqz8dqHtuEfcmBNC/jNxCXMURvTQdYAsOzFuLgYFBeb1LoyGS49WzrMcfnG2GreFdxTfAPDnDoL4wnCjL+LHMa6ejgw0qSnE+FZE3qQldmjsSBz8AD1Kf8QkbngFW7TVh0bNneuZtFRFTrfrB7aIuD8iekWQZ315WjNb5rlpBLWlJAtRyy89nl2dr+stOr3xWiT4VTD8IS7LO7yKlDgeAXuvaDTbT04/D/2pdTAb2+tom+Quk=
sig: H2tOKpj4I+7SP2Fr7IgzpXucO3uCUrnlohAcogdsr7g+nL5+IKZtViWXKXI6OdTeGPBkzt76ONmav7ml7FVrAg==
---
entry: 5
seat: north
do: pass
prev: aMbR967ZhlgMh8awfxOpySfuPK96At8ups8l6IFyM48=
sig: tMFNBzwpnMn8/TgNpQJMifzCVQcPzU6Ti/5BmPGdV6qfauvI3da34uPxGRELosgnTMfvLE9VCHZ+aE7ZFFx2Bg==
---
remark: consent
proposal: take-back 3
consent: msfrAuXRw5Up5EHInCIIhu1+UUplOAzfG9tBGAgBUSRtMasLO9ojuc1TEmnPEqKhCgqvw2nZXPyaDdZvbsnmBA==
seat: north
game: gI248uSYfdpUXCFb/Afl2EQVqGNsIoIlUznn0wOcsT8=
after: 5
head: ChvPjKdIsb9W7gnMwtPdiSWupH1iHRrN67al9NcNgeo=
number: 1
date: "1970-01-01T00:00:00Z"
sig: 1FaYozKj9nPEzc0/eU8NPWIP6Vvcw09T7E3Dd8u6bA9DSPCyyCoGmRTc61DpG91dZZTeFD0oyxD1YzpU0qShAA==
---
entry: 6
seat: east
do: take-back 3
prev: ChvPjKdIsb9W7gnMwtPdiSWupH1iHRrN67al9NcNgeo=
lock: WAQYp4HX1UlMvAK224+7/7LtWyR9G3lcphLz7QrfUp4=
consents: AJrH6wLl0cOVKeRByJwiCIbtflFKZTgM3xvbQRgIAVEkbTGrCzvaI7nNUxJpzxKioQoKr8Np2Vz8mg3Wb27J5gQ=
sig: H5etfk7HYS1SB/vE/1hSjF4XeuOhI0CXgebShUsLoHdu3yDjPICto1SZ9EDCIUm+erqI8LRnuLgIVKRBXRDvBA==
---
entry: 7
seat: north
do: pass
prev: +zk+cE9FzGTrvxyOdmAOf6kWOrUU5SufBWjS9i1mKi8=
sig: UdIMzoVw9Bey6jGDOhE7K0B8M597GpoZASDL015eLAotj6tKMIN33hlD/uoQOiJeIYNSCAyQeZwAEAULsOtqCg==
---
entry: 8
seat: east
do: deal
prev: IKYzHBgv/v01okeZpIaqsqW0weQ/J9Zu+dTh3LWf1M8=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: yxnrh53sW1vdSpyYuUkp+YDVIC/zk1TobysE4g3DVbqQPliOIxCOeLMe8jL3U3mgMqvuDSkWBLbgjo/IZDt6DQ==
