---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: FszECQEpGZAq44AxvH6D0MBAchHoKh68KpfP9L7Em5I=
salt: 2RAS/zFZVzW06hvnw9VEBjJoijnWIh4GN847GNQUeD0=
lock: ft5ERi6rCNfEKeg9xT6REEtvoOfJYLo6YqKj4JD5Dd4=
ruleset: '{"cards":4}'
sig: GI7YjCZPA4XsIatTDWsZzFajxGGoJ+ppQMg5K6XYcooTdRq4YrzCWXjYsXdHsEAF5uCCZQ6FZ4TdzHqruR5HCw==
---
entry: 2
seat: east
key: sR+i8wdaayp68J5SVa4j8U+W1C7aPg2LHLBSbBEsIOc=
salt: 9ntzuVTLZXHry1JykAaNGio6DinRAJrwC733HCiLdV8=
lock: pcaOm8/JevzP/2eQlgYK2O/Mgg5bc8Fg6B1WD6Fo4Ts=
joins: 0z4VQlmDMQDUOZtmQrgxnMlU0PZc6CHjrmnCwie4+RQ=
sig: /skbeeVZSik6pnYGxOExYjz1BY56ob4cN5kN6Z3bFRbGVGBaTlRfrdG5bV9mpzNWEeFPv+ycui9PPzGRmaGvAw==
---
entry: 3
seat: north
do: shuffle
prev: RFcdLgV+oi7CMQ9zlAVsEngj1F3TmHmWRlp6xFkmRVs=
tokens: SreT/nVvYwPQKyzLAIq84a3BnTObS16XlYzUZEpg9w7knIe5GN3wJCCi6sEv07D9lkUUxIiGZkiv0TjQNsiRAuiatoc3U8ONjYXRszNNGo/TXwTcoOoiTXg+zqM1z24qMBLNtQAHj5UJO9mVDkI7etj/c1gNE3cVbpKB/EbvTl8=
sealed: qWublIrPvANL7B8sbUITlbnbcmem/iG+F6zUnFkPrQpa9YEbXHcfH63+Afvza1/l1Tgb2wPycb/2T3c5lsn8Q1d11MuQRsNBzG2yqQ==
proofs: AAABAAoKIJOKk6SalxlYHw7FgOTZrX2Hr0L1xO8KuVf6cZceA96VoexeC8vAhZiLJfD8eMPgqwWBPW5RRrh4RC/Qv2QE3MVgf5MtKE6qeslT0Og5rsG86IQ7Ry2zLvg8pYQBHQrTPCAjg6u1GNYUrU4X0vwrUvcNDCOI/kMLBzMsNUZ2AICWpKcojgWJdkJ2R251gom/j4C2DpMD9YcvLy1/J9AE8o0+ngC7JOrcl8cpRB/7P1gqzhM2yT6Pc5wkSX7pQQPB5eV8LY5aVkVAB0cStv0bKOxxR0noeMUe/ji2IoqxAzQmwOhl0Q/CPY20/dOgfw8MDjpS8Wn91WQHzz6qI1M=
sig: bVJpfp5lu9mVltdrL0QlAeRFlTnjh01DxToHEJ3NBUJgFlZcW31Gb7eL8flxspKoVXyacI5ooVsE8iSsw56ZDg==
---
entry: 4
seat: north
do: split
prev: zcc0fG9/M5N2JFj7xEN3DJmTyFEK6zOY9wc8zAlSK0Y=
sig: Jtlzt5M/o5Gp0XDkFvMv4qPIxo8LkGNbCKiE6PxdxabHoJd/AkeKLgEKsVdGXC6KAVwWys1Iw5ozDbEeP6CeAw==
---
entry: 5
seat: north
do: pass
prev: YO73c3WCaJetVMglV/GIvK/wHhzTUF/3xc23/ZEi3/o=
sig: HX9xKAoVb563QY2vEA/+RdRi4FTKhS3P/ZzSomsbB2AeyeU2KEpjjOIiTKVcIHq1POE2XZmSiYCN9X76RAjYBA==
---
entry: 6
seat: east
do: deal
prev: z+ZXMXCgIGSENUJDGhAI97Z4lE99oRDKbH4ffZtGkGA=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: Qj5fxMc/ZFCdAo8AuwZDPjwc2VNIADHmFb3tH6OrdjpZtHMV/NEhjxOeEANiJeuro/B7knixUHAjluJ0UgLhDg==
