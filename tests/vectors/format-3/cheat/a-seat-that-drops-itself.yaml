---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: cPFxLdT/hoXjHwMF0+6ucA/8J/UQ4qXvFVlkdZSjLaI=
salt: oo7Zld8/07/5kl/Z8jhMSOxNTssvHj+v/dYNySnXHCI=
ruleset: '{"cards":4}'
sig: d6Weh1z9MRTZoPO8yPK4hCaO+xCBxUPIaJAX+yA2OchGKgaSSko6q/D0nQlIYVjG4O/dL1pBAazKzuf1c8PGAA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: k05MbUAURmQWEin/mHVzPJm8WMo6cn6vl1jFdAGe3G0=
salt: 2iyhJ6YZrYukszQudVCmQOkP2N3L8qmMuQLEM1uU/Is=
joins: IvVV4bVC7A44FlU7YhXM5QXD9OEv1QoR62nTP4Bn++Q=
sig: CzMFGwYKnutFe4fBdeZlplsB1T4C/xKT+G0ip+LdoIbkwYJDuA7JwT0Qpgrdn6cxKs9mam0vM+Qk318NbC7SAA==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: TpumwWOny2AHGMtCGS44PM44BXde/SXy0DRo27kAyJw=
salt: 4t8QHEjd8XNlhlep6UKtHR1DB81jx0+qSyGWPn9ebLI=
joins: IvVV4bVC7A44FlU7YhXM5QXD9OEv1QoR62nTP4Bn++Q=
sig: gf2OPE5FPVR8JB8+o6L1lKky6+cIqXbMexfsp4jISpz+powGvzvc2sHOIH/KLG8ztE8WqXcIsazLluOf2SNCBw==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: JLMe+3hQEqNW2z2yyEUNfsjuPTWO+jDbxCdYZHM2WFs=
salt: c1PpKOh0BQojGUMzaehwx1g1DqO8krpjH/LFpHmijcw=
joins: IvVV4bVC7A44FlU7YhXM5QXD9OEv1QoR62nTP4Bn++Q=
sig: 1/dU8N8kBYsvvBbIDhGQd/HSLpbZ6ce0wq5Uw30r/Yg2TxRPSj+ZOKgCHdWH7v77SoKFfnXCNnqUDgMQMATGBQ==
---
entry: 5
seat: north
do: bid
prev: Gv1QdB+Jf2o2raDE+wgG4s2Ny6+lnu4cHc82819H+Nk=
tokens: 0l71HvCDtJEJI0Xefm2QXltABGHUvOTSkgJgHuNs1gk=
sealed: MI5oLpsTd587wuMbo9KkzckA1mPf9/ApBKUrw8n5S6nR2MgedkVPcryF0flW5RtipiPKfmMbotU8DBI0LRXUs0bop1apwbcyvQ==
proofs: AAABAAVxmkhw6kNMO9SfMGBgsCpnghxsh6OJaaAlm+Fmq93PCFdxWy6anmcczlNJ8pryTVzKMbT/0Bj5P2rRf7nocPUNV5WwIY5+jgu+NjrlNCRAeGWeM5PQy0EunSLhN2zDHgceCnkakVd6KUyhex8ts7RZgUAZimbwzIF2KbQu8VO0C6l/gMw4aDZ8JV3ozxyD2bpS3xYGnqwsixE3b58BtfMD3hTiTJfcsU2KWIkfjFI+MU5iC2WBfF4l6LYf0VV2Xw+0NE8bK7vqJBjYKkZ2Maq8ztmwCNBXA0Hdc/2Uv8tKCfpp61X1yJMdbCN3CJECIIOAX99m05LjFkmx6E93anI=
lock: tYLbhRnDu2WkuCsYUi84wRTghbtzD0nUJ1anBekLSxo=
sig: Tx5wvbW6grcxR5OOxTplwFDMXciTrxUp87aDMI982BqJqzvdP6TWVghvQemPhsSbtqErx3UMlAzfvKrC+arDDA==
---
entry: 6
seat: north
do: drop north
prev: fwE+0PKdc4uKcY5sXfsxtv6oGZUyBWn7OaaGuubiNxs=
consents: AW57BUkhlb6FmNQblcC1tabRMPCXq2fw6a9qYZG+vimJ96A6uG9dB4icUx/xQpDCIJMYPcOsiZSwSfCw+q83bQcCc6BIY7al1kJkNAiVziNOI79RbzclCwqh6SbAYZ90HyjQFNFZo9X34vRA+DgsS2y9WFLFCwpeKjhdsS+pPU8TAwNPNy1oN2JSy1P4nzSwEUBZ4/9AOoE+Blh05eLBpXSSHF9VoREV9+xW2CD1hzqgIew/8hrdvntVpT1Ao7EhHVwA
sig: OGOpBMMkMVE2CZeArsjtSNjux1F+TVGQpwK8885wpakgmJWmkZsFTtxwkrAbgx6DoleAPkRBIkCVPxYidiggBg==
