---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: cCl5meGRNJ8xMp/MK+vIhK7EZNXVrcFzzJZb+JJHQa8=
salt: L7mA2YAyJ8YWqxu2nK8ySjnl02d86wBwyRXeRTO1iLs=
ruleset: '{"cards":4}'
sig: QxN2LymOOHZjvr44l8tW75wQhysB0UlyMnepITNolS7PI4ucoTHXAOaCBaFSfhDNVg9wuZk0EBELTclB55uYDw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: wV4/0xhTbIZEjgqaFhMCNae6GQ0FdaogJKUqSWcf9gc=
salt: Dg6Ephm1tTAEDMe3KfUyc46f/ndj1Ss8WFLExy2PTi0=
joins: EkG0dGiSGB41O2WTfLFJlteri+YE1WevbAs0YYMOi4Y=
sig: vopJnFk/wsLyoyxJ3lAWlIjB8OSDGkK5VNytRvgO/S87jOUl9Za31BcXUUNF6C9x+SMR34WS7ZY8RvgWirtPCQ==
---
entry: 3
seat: north
do: shuffle
prev: M7PeS1Met7vN+OrOkyWhXP8QuyjF7jAr4BfH/ZyEV3I=
tokens: eCNoOv4P2aYnmKsA9OudiQZBRTF+sEux7nhUHdb3IgKcQAs8lO89W/O8mcwSUWvyPN34Wn1fcdiyQ6yskE/fCqZCRWF+s7s/6OWnf6G9A1rut9xMaVB1Za6U09V6psACti+t3UC6nuf0TglT3k8+s+oHbG0wHBLJH0swAV5m7kQ=
sealed: mTPgQS3eVxiOpLBj3cpFQl75uQgZNxPUCNZtlN38WMLvpPm1PYMgAP7nRXlx80RA9UeKCv5LWgtoZv2hTexkUIuKJSS3Kl12+Ci0rA==
proofs: AAABAAdV5ahBNOAo166X1qb4uwqwmXQPZtUGFFwskbAt2GiMADsXyth10djj529D2M4nhJjKwP2vpYuxGJ1atGkDzlMCqdik/9ncFaI5jHLtEyp6ZT3GXwx8MdNq1f+0xv5Dug4IydnRMzLeR/Djs4ukWhFul0NmKoNzWQv6VufRHIPNCEvpS31UMtpKrRiHL1cO0ygZ151J82kiH8+jaaB7MPcH3ndK2pk35ewUVh+czSzDmniTAtNVHIP6Qcu4DRoVAAm2ccxbsHLrNJd+kiwPKw0SDKwfLbWpAcpc3cWKT8LEBo2vPIMUSArp5YXNHvOJPjKeqRbtpbqhkJNa/kfrDYg=
lock: hR0vFhGGk0Aj3yrYwl0687mTXbAikNT1VG4enUltfEk=
sig: 4TnvQoH0y9uEeQzh5xrnRFeDJp0XMVTyUmSuMGug9DjAS7fZL5VkNR1TkSeQEEFjO01u9IKb6d6vjTdKbtFmBw==
---
entry: 4
seat: north
do: top 4
prev: 2XELUFi3IK8+R+q+L9X+Qg9M9iLjKEBtvRfb1gOzjGo=
proofs: AAAAILvb04u1VHN9Hdq2ZA4OwHQU3F1VSXI9bsn4k5/3wjQb
sig: LRLxHJMirK5bZnVoYYQgHHsht9E6HAev/vKAcRZ5xCdpxfFw2/P+6zXv/MkrHqx9jYzFAM6sSVbbN88ua9mQAQ==
