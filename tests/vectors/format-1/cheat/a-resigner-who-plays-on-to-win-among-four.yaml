---
entry: 1
format: 1
title: four
rules: 1
scenario: evening
seats: north east south west
seat: north
key: lL8SVibXajnoOPpcTRoMtuDSz+uxTL3O7+IR/Ty1VtM=
salt: PMVFKccAH46jflYuK+HSDA5tCXUf7O1tMk8NdxKge+U=
lock: P3smwaI/LNDxSCize7U7xHugfo0tG/PG5kS4HhRTGh0=
ruleset: '{"cards":4}'
sig: fLiOmVQXpMHyp9kUP0IaUCztoYS/eS/TzVL3Ke0zMJW0RcWjO7ZVm8cZih1FwNqwDSmDVvHyS8tTMLVwtTW0Bg==
---
entry: 2
seat: east
key: WEAn+fxtk/Sq/wylTNKMrXmRrrFvTZ+4/dRfNmtfW0M=
salt: vXTt597NP+/WpUaqW8R6JMQQtU1h7JTODgG13o29nu0=
lock: P6qKGRZuuqaCml86s0L61pArWt7ZVwsrgDVQ0oNOZGI=
joins: 2ReenVkNjVdl7RNK7cSPp1e4kf9oXdCeheD3qpGSyes=
sig: Ga+PXpKI5khYdFOVEMNfD/PHrg++lioY/sWOGK+ROum5EhMtnvxSGekqI7u/C0Gt8FOlNwAHQqxVOox1udrfAA==
---
entry: 3
seat: south
key: UKJ88YASFryztDjH3OJ99jfSsB2NM2hRTkww+mYOoLQ=
salt: o8Cv34tC6p+03Br46v1eqlAWoikdgeiVTEZCDkX6Vkc=
lock: itQtLnFkchyQUjPAPP1QBu5hKBsBcDEx0ymHgo/69ts=
joins: 2ReenVkNjVdl7RNK7cSPp1e4kf9oXdCeheD3qpGSyes=
sig: uOk3vlnwDuEchFcrQdov8MsJD7c8X0iE8BnU785AiDin8OowMrKY5hEg+QrzGCNDmCdKvnxGutFzcTy6qRU6Bg==
---
entry: 4
seat: west
key: 4ftTe1KWksJriY6BnJBmLej+LHNQsw4bgPT28uoxuhk=
salt: plJWB01XgZWks3JNcRryAjNqFtx2PsxC1fDcYWXslMU=
lock: zAK6dd4MYWIzCO6OunFFRU2ZLMFQB5AR/puYvS/NM5s=
joins: 2ReenVkNjVdl7RNK7cSPp1e4kf9oXdCeheD3qpGSyes=
sig: BehGedy2R0s/hiSTM6GpIIDHRNG9LdxkGYlD/DQCV5wQzG3/0dkTpzSHMz+znHAXBMBAx73QEOIt1/1gmdB7Dw==
---
entry: 5
seat: north
do: win
prev: ZdMrRzzb18zz4K45ZzdGLjN13zXn3uCVVgX7Im+FGTg=
sig: UkhqVt85T5mdGQHAlUsGY4y/0M6VQSwsr9Yo5CfBwIbjHp0BSaTcitwqkLANJPpMbvHeaEtCvFFe3BuGq/ZWBg==
---
closing: resign
seat: north
game: 2ReenVkNjVdl7RNK7cSPp1e4kf9oXdCeheD3qpGSyes=
after: 4
sig: mM0oyvOENx5s7Iz35oC6oQHCoSskECxOD18yDDbTXgOy044YpfQaoKcS1CszfzU4OYx9FlxS/GSNjTbdQzxnCg==
