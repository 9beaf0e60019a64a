---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: YAU/2vz0UwkD1ZoBiwXNZtL4fKLAuSuEhoOwqbyCP40=
salt: zWXNClV/kGnhsAd9QK7N0q85Yr0OMIAdfIPbDiEVOr4=
ruleset: '{"cards":4}'
sig: qX/vNClx/d+Qj49APsyqTgnjrCFlIkGVxnjgcZzHkxF2jOITCWM4i64bz09IA26AIzP6Y/yQoS+JTBistmyhBA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: JdmCmKwuG8c9CPGq+xvNbdGhBJcFkTQf1GFoQjoCJ5o=
salt: xoWFSkHbaoM2um1xLF+3p1FSfPe0oU9PhNTvGa8OwF8=
joins: 5D0Ai+Fa2QNIhdGBD3fL8+gwKAKzHMrdYXSrrTC55qg=
sig: krl8Mdpf2qouT9lgC8xjYqvc6W8c63/2QrDgtW3ge5levaVfRQgwthM4N2DzRROI3GTvEhJ+3Mos2pOP/Nd2BQ==
---
entry: 3
seat: north
do: shuffle
prev: SptTpk0Fjd9mNgXKqh6EKNOnS/mNRXN5gr+FWp+zoLw=
tokens: kpZBr9v1u7+8bQkUX1Owo6ghmQS33Wobn8yDOkd/A2eAS/ms6Oqnsfnp5/wbP2MrkiDhIhO5UyFw5+BO0rmFPBqyS/lBHhhyqk0IOymeV6tx8crhnS0gbNGFERP337wBDkiLfppLxcQab3zVh1RhoKmKh3sEjwIUyV++1ekMozA=
sealed: EbNNu9F5jLZBRGY8RhVISX3nON+IFdBQPbZvq2a2W+OUL6V5U2+Hk0iRNeFxJr3DJdvcXqRSAnN7jhRonfeRw9/cXLcIGgokgp51Bg==
proofs: AAABAAxEUFNMib2t6tdUtqSXPa9LFEA1crW4Ln6QIXInuYK+CA2zjxabm8Cubx4Ne2WR2x0DzkxaDk5YxeeJB6iLSKcO8u2wM5JBYUKLTf3hAWPb0Xj7Z4zEqoIDgfKdcj8FFAn7aDPJ5YbuJo2DCR0b8rOGX6LBkHS0GKVIcA+aSFXuCLVIz3ZavKFQ5AakiSoBj3CK6HPf+jr+XGcbfdGCBzkAa6sqyTa3CWujSveyXwB9FDMAnUC3XhGqvCe7iDj6qgYusNo0t1QAzoCJXTh6itEBOsiM9yHxoFtqeCBE1KL0AQbAb5UV2TKO7rWuINHmNXwfIWk6+ZFDMoopY/FeIFo=
lock: 3vAcCNTAU+5GT6xPYeOkM0jdAuOVZ9htAVadzeHFeiM=
sig: 3oaYO9jwkuVMEuZdaGVZOI/4id76svcOIDIwQc1CSoSGgz/pTpjJx6dwxNR5CT0tW8cju+TxqYbK8+vwv2XCBA==
---
entry: 4
seat: north
do: peek
prev: sr6FEnEQVapPeTuwYqCqUeOW5TbpQbeO0fccnw7+O9k=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: OwUek+PrpRuVDQ4bFMXHy9imoi6onLIKLS/5yxni/q05K9pxsjLZNLURHHBnm6NhqtCVsHlb3M2ggIuzsTUtCQ==
