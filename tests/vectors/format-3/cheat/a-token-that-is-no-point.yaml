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
do: bid
prev: 2XELUFi3IK8+R+q+L9X+Qg9M9iLjKEBtvRfb1gOzjGo=
tokens: //////////////////////////////////////////8=
sealed: lMwqsWSRexEzpK8e3QDHoOy6fxuRNoG6MipxcueJO3+U/FFLT0200h4Crj2S8C2/WPMFDQTeIlHuuB2c5AdhWEi+gpM2lAtMtw==
proofs: AAABAAoxhsG+Ed0oUJ0ph0o/EYWR66YTBurEGBRz4O1HFGNpACg7wwiwAoCdeRz5S5M75Wl+vrlfXXOjhU1/Dj/IBwgHBN6xvaCVJHAxbUihf2qDsvN4iDkXZl0vE4w5WJR9PQzsD6ev9YQGHxhC4v83S5cz5gp4DIiLxRiDFaUsjsnnDsv9MJnM8o/qBQV1yi5uod/hgNTAH0Xsn3xFm5k79ZgNQbVIGtjPLBVsmYrGZHPE2hE/PWXg9DC+Pt/+2yNhpgiHEhzR9eB4QoSv6BLEePl0T1WypJXgoW+En/DbLPg1DUnOYmN0AlGg8scz0CgNlrudymCI6Ql8fC5nRBG+c1g=
sig: 6/NPLTs9E2S6eK6p3yvrW0Rto8p+A22aCssO1N1zBZM2nt6IdwXaHbVbjXo3hI8Dg7B7VemdyQsATMwJ4IYqBA==
