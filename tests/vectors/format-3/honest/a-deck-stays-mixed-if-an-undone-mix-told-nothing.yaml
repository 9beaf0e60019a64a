---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: aWXSZeUvK+5IsCNTo+m/gPLvgVsPCwkxvNqRejyxVFs=
salt: NIn3k62C0cDknViCsHepblmgP/JML+bYfqUcdZBs9tQ=
ruleset: '{"cards":4}'
sig: HFHMxTvoZXuq645smCF4Cb4UH+QGAJvD/OTt8uMFQZmzzVL0gjigCHy/9DRVYKlRWMQQBOsZkOvRnT6u4T/XDw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: YK39AzqT9U7NTYmHXp6WvqFa5jqaousEPLi04j5aQJU=
salt: jRs0cd7/DYk14vSuZM3RmK79b/thTSWRb2YmXVOUA8A=
joins: OqiJfUtXObLxQcwsLotPkZQfomOziguTx7ACQqL/Go8=
sig: OO4yVPgJEtuK0zAmeLfodup9gbM6NGhtKgYkkmkcYy98Ab8ZJ3yJg1oD8qbEKZ8uzWQXHugRyZgXFYPtctBbCA==
---
entry: 3
seat: north
do: shuffle
prev: pNbZ3Mpb1Q4UYsxQBKs+tT1QzIMW0RUJf/lT3bhz9Gg=
tokens: lneJNmVIkq2Awr+kUMsi1AjvALx4uwBZAL4COZNXCAs+1C1byfnUTuQBhM6VyNOSQX/LDBW17d7uAjFQkKMRZUrzgZMCQMaPLGN826+oovhJKjTZMFEOYIHl25VNDe0jmFeglPMXme6uY41vHBeeERsb6fXvlRGohv5ldL2HL1w=
sealed: e3OzGg2pSnyRPpyIHiHLNQdt/Y4XmUUHf6GyYQ60QQCl5gHzFS4lVudcWBfxgeIeMATKL0aO4mgv6RCfVfeBGZEwL9ZETyOOqDYddg==
proofs: AAABAAhEg+zNDhi41C3UBQI9E3gfoGoLG6abBj/5DPI+BUpFCkMOktbY9gAGsPEIXiKmVG9r+vgdbWazJwSMi9l8VhIO7phLCMGl8QtCw9E5Vj7/ZEYAcL0PSN+lNql3oLsfFQtlGvtrFYO1GIJOuUs/hkSl+wI4m723VWlruoG7DIqWCH6ebTbUwULEoJ1CihUukqJbNurD37ELvOFUbZ1QjSIBE0vWjoUnllayjvFE3QwayiKHtTmrAewHrQEOaIdk0wsrmeBVe9tWSqiVKO31MvKnKvgx7xsx/JfXrwgUjfLdCIhymehHRgBpsBL8V5vMN8FiQ0P9XYkyg9M3f5bYXYE=
lock: QXGpyacQMSfV9Xmrs3k+YW2Vxmwv3pi/J0x4vxzTd1I=
sig: K25oX7Hc3qyvbN9dOA9rXhz/TIjxcxHdW11LSZjodlqE0Ih/JYQdHdrxi2dB46iHLg4WhqHOJzoBaydUhyNiCw==
---
entry: 4
seat: north
do: stir
prev: FscSiUF0Byb4u5e+ZALNFm8SrSXepxd9Cvl1wrVSL7A=
tokens: JNwkNyfTQHoOYu/0WaMxXa9f4+WfrOkxUei1AIM94meWMPaX816eX49TDg/zuV3P4fccssfpstNmH5QVbRasdW5hhIhHzpzYIvfhTDB02nD6FB5PSrtHlsYuLy+/23EB8qXEI28sn0Qf56Y3YcF3tM41zdHfnVWV/sHdMf52iAnKaUrMMxH7qPOvRmRiWWoJMFL5NOO3L2i1ZFuzxuOgTQ==
sealed: MywGqMEs5W7rNPZvmINd9QlOTJgoRuicQwdqACAI4VrXPma80aYVl2CCQLecHz1/pL0R9JJsUqnQa8IF+JGjT4u9b0ev4wM7S+ciJ9k=
proofs: AAABQA08/Xgwt4KZouzTLxcAhOmcwqN/y0op32oiUR80rml5DdMRcLiOrKbjNaijYHY9WnurC23fYU+EPj7D7EUPMEwOcuRlSO8/WCZqrtJprDjsJdwPHw4ImyUi9kyNa2etiwKz2flX5Z5NxbBF2PsWvUGqtKK7JilPqTrIKaD988E7DbiFtzNNV/cbMKJyFdNN4wOfcbJFD2959K/QRLLuuu0DKCB0y7ZNlW16G95mhxafsJ5N3t9/DYxjaSrCOIhBzwi8F+RLE+7A7M6Z0KaU5yPOJIJyoW/ZrC6yEjkc7pSxB9aWipEAIUUfBULyDbNqO4/RB7tORBQ9r0qvsPg2gKcM4DQL9n6dtMXjZe+AacN3JjoIUtW8QyGbsbMy4eLUaABPIViFbYhTEc7m1EQKUT6+DUeVtERoG5IqTxSh1ks7
sig: Zlz0b8/Bmy4s9W49rnmiZyJTFpv3NRx3NjeoEhPfG7SdlcbjDT/PaObRudktDgtEwdoxrmFZzJhGHPaPoH0eBg==
---
entry: 5
seat: north
do: pass
prev: Lqcen7JaN5hlldxCe3AjKz0H4iEgC5nbtF3O1NxjlJ8=
sig: q5e5171lWFOg6q12yAg0Vbd4HjNcCC8vAjRVI2JPi4Gj0+Owe4vsnMtPpEGNlgPdq2vmSLvoWRaS02eA7TgnAA==
---
remark: consent
proposal: take-back 3
consent: 50N2CdAAE3N7EHtAHRIbd9RO7FUvibHL3vrzTufoR+K/iDNbj9DPNXJxkwI0Mj1RqIuTqWIGiVx+zlDwS0c8DQ==
seat: north
game: OqiJfUtXObLxQcwsLotPkZQfomOziguTx7ACQqL/Go8=
after: 5
head: zE6acgwEOAiuLpp4Eue6WU/HG2nENNEB59FNaIgmNLA=
number: 1
date: "1970-01-01T00:00:00Z"
sig: 5Mq0zrbXCG2/RkxwUV6eJ+h5ZcMaKZefL6zggw+5dJpkaPBx2Udc9MpUTtVs7oeVkxos5MksSemnkoQPQ4snAA==
---
entry: 6
seat: east
do: take-back 3
prev: zE6acgwEOAiuLpp4Eue6WU/HG2nENNEB59FNaIgmNLA=
lock: /ClSlZVeWxbNdwxHdsI9mZ/Jpyzj8QnWQK5RkowXXO8=
consents: AOdDdgnQABNzexB7QB0SG3fUTuxVL4mxy976807n6Efiv4gzW4/QzzVycZMCNDI9UaiLk6liBolcfs5Q8EtHPA0=
sig: SaESZbuGPCAKrLoAbv3pjNE/hJmE6ps7Gf+npHYiZCFfwaXPkm9RnuTjR2cyB/w3RDTIHh6vAz27PGpL/WeNBg==
---
entry: 7
seat: north
do: pass
prev: 358n61zDaGKMHjGplhe9UWWp1XqxFeLnqB6Ol6JnEPE=
sig: vSoF2zUxI360/dZXU7imUWE9T6yRkRtdzL+HXHtLSttfr/ofrL5Ip8smAhrXm8vATbbJMYWyf3olZ/fGx7s+DA==
---
entry: 8
seat: east
do: deal
prev: wQV4MueENLszFrjMw4E8YKBXkUNejGZI5gBaaBS9ry0=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: Kfsuuxj0RV3jMIkSvTBdiWah0URhxfJchlDQKdavrIjao3cD+LSGRPqEJJ8T5MsvC+6DC5EeraRXYJfhfRqfAg==
