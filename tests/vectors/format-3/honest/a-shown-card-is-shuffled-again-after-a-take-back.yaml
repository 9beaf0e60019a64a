---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: ZghyfnaTtMDP+XJLRi6XJ7XEe2x9B1zg1x5lGbM3UXc=
salt: G4NZCO8Ir8qMBcNlgnQagonW5o1VHLohNxaaFcvI+9M=
ruleset: '{"cards":4}'
sig: nN4g1iW+ghgGFsaGtCGk8GgGAjiDqRMSymQmRrf9e3j4xrmRwjJI4CLR4p2vGS9G3xREzzLMEMAIEruQnBM9AA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 19mUagmhBEAxEWQM2UUU0L359jaSuZJjLNyJslV9mkY=
salt: c6F3O9WVOOaNvxAVfbTOntAwd+W53Z2hyW6szX6FGxc=
joins: ZMXWB/dzHXLCQ1oTohP5MbERkJxROG++NLa2LKJk6h0=
sig: ugiswYZoDNYI8++kk+uVJHy064S8pHrA1FZ43XCQoyTKdEghc+WFhueVK/bhOBXFZiXjTm9cZ056ctuh6JZUCg==
---
entry: 3
seat: north
do: shuffle
prev: BKVtAVSaCfRurrYlhIAAinDcVITYTdszT0qGUM7zHyM=
tokens: zihRc/airXv6WT0pzZ2xgZwHUk4YpdfHppPDIKYemztwq/CeqlHV2UBkJtRv07OArgKud7RHYLP+Yv9Nv3PXUGo/bajwIwTeHYJM1Q8LqUtpca6ai74gu2BGiRmmF6tbuM+0EhC2KuQ5xWEs8Pk7Uaa0fojNMZJ058d1dLJGeDE=
sealed: kC0cN6QS5jZA/igJgW+8cNRr2EsqIZXMGwPzW6ERV9iOOObe164cy7KoHezQ6ekhCRZZWM+RB3B/ID54w6ni8fWrEzTLanno6sxskw==
proofs: AAABAAIo23cvgE/eHlm6/86plyJINp4mSnte26xyyRsqckJbDzw7MRftoeFSV9Vx7u6mC4V0EbeBexeQVjo9j0MnrSgPSvppCithZumzmrxt6+vRh84EPDctiX+3B+qwowv2Kg6Q1pbEfBZzTxe3y97YwL+6RMR2wIprTTk/2mbB2zPnCSDKcjaaBaCizyUbvEDgeJ5f/pYbvOecTA4AnEK5UvYDXP5rineI3fjvmruo8IViJ+YsBbnUbdyBOCCnxLae6wwgKhXVC/Qrm3RVprK1N12hhuiJkuQyHEKdDmybuswPAwk6AFm73OTjOXYT2kbmqLiDjqnUItxIW3g3edG6reY=
lock: EDkdeOD+USLAaAkkS7xHGNzCniNFBm2V7xptLO2uwZc=
sig: qY95MiRgNUA0Udd1/n2Ojaxp4NTIKfrNpV8Z43oe9iGCzsxuJWTHsBEexi9r2utDwKh7LMpegnU7/Jhtd3KTCg==
---
entry: 4
seat: north
do: top 1
prev: nH1UApKyfzsmNcANFyhD4Pbc092yGTEmsvS12JpgmwU=
proofs: AAAAICuFaE+J6neAUgPBsyBMh1ZA/lB1x5+YAidLgeUmsyYK
sig: ifvzxj0m2JPxvjI1X68dxi+TNWm+Iuco+xNlJS9Hnhfg9aSQoNl+lc6xmZsJT00hJHlGEBq/F3pHi83rggS6BQ==
---
entry: 5
seat: north
do: shuffle
prev: 7h9EggKnbYIr8dMk9MD9CFfx0vJ+zKCLNiq1IDWbV2o=
tokens: WrNZnP0zdHl5ycwnP12m8DMlx9WFnQKKgWypEM7uSCGczDNLQbBkRfJayz7mrg3V8H6mPGfBy82ULHQ1Hgxoa7ZrUy/k/LUPsX0rUEO2sDH4h6KL0NHITlUFW43IMzdGJseKmn8ConNQc/tGslNEhdJepcsKjIzHRAD8bKdtXkA=
sealed: xU/xB1OtNp6I9TwyU75TqElcE82+P8CNBWyHL/vok1+c6jHnyV3A/f1Wc/IjKHWkBNYKM84M0pIkrkQNPY6XK+EZ8XjOGWuGvGPdnA==
proofs: AAABAA7o9tGHfPT3gTMzRD7xomLt27Avfpaq79tA6ERjAw41C2BNoJZmKQyqHlgXcmvhxXUDuY5Dbll31HUIJ43WWiEJQraylULr+DpaiFTA48uzchKE9QHsaHCcrOJCCrTb4QbrqIjcRoifQsAHi08e2I+/2gyscOWxshVg4qumw+62B/M6eDYrjp4csKaqGcxqYhdAZYXgsCj3VhynzxXwXsIL4RDpWffYKLMul+DptRVd78BjGHzG5zw7Ig34GtZQ6QQPxMdEOtBGys0I7hpBhUCphejzkZeSSWSdy6JGzOnTAftkpBUbv1EcU0ejPcRcwHbidgSU9+CGv4mQSV62cfE=
sig: 8QfFah+4prJlZs8mq5KXadh86097ETBwBwoo9TvzsUb3lLceCCAwbj1HugB03eZx2T7DAM49iZmiVFXupKjZBw==
---
entry: 6
seat: north
do: pass
prev: SJxkgbyRZH1SUqK0nhStIWG5CKmF3XqCKTt9LFDSiDo=
sig: qh6BsGdC1tp6mEa+68gKZrZ1XceyIPS6ZXkCA3Nx4x4ivZGsdL+yMGpOwrW6tp4cSG6lxQXSMNCahu+EwjL0Bg==
---
remark: consent
proposal: take-back 3
consent: 6IF9xkO7qXu4qynhMW4QBy0Lr59ucJL4yi6CcR54sQZ+w2EYpVEcuunlONHrmPXLbZU1aQIa/zbV2yWyfQK0Aw==
seat: north
game: ZMXWB/dzHXLCQ1oTohP5MbERkJxROG++NLa2LKJk6h0=
after: 6
head: eJIZ/9pJA4Y9q4NpZbfmVSL4eVmawy9yEf+uZStunoo=
number: 1
date: "1970-01-01T00:00:00Z"
sig: YEIAPZ3D4sfpqU/infkmEQ8S+xELAlYNSXXRY2Zl/cgg13Zoe6AslWBhm+Y/tgGbfuByJ62Wse2DgmjtThE8DA==
---
entry: 7
seat: east
do: take-back 3
prev: eJIZ/9pJA4Y9q4NpZbfmVSL4eVmawy9yEf+uZStunoo=
lock: pZ7fFpXpJctZHshvgDNzweId2KTK1pEU/ADtmarJOV8=
consents: AOiBfcZDu6l7uKsp4TFuEActC6+fbnCS+MougnEeeLEGfsNhGKVRHLrp5TjR65j1y22VNWkCGv821dslsn0CtAM=
sig: QWDZvttPGBHgdqZcHbA42LOiiXTkSp+Qzv20k1FZsX/bf0R3RI826nE6TXxH+XXmTwSrOBisImApEMqKnS2iBw==
---
entry: 8
seat: north
do: shuffle
prev: 7fzBJ1WJLL114X7GGFVYxSuVqZXS1lt2P1TRkI+67Hs=
tokens: pHCn2Y7mzKeD/PTk3gJj9BQXpkwprsr5Y1qS4Gzp5W8AK7KL63glsM7sM89x1ztmVsPSy0ZLkwYhnzRWAT75Tk5s+EyyPzoVPErMIY3iFYoz0JJnAp2YX+QqyDDrPx5PCrYCSseTIRGUXkH6cvn1JX9hwz/m7ToLb4thFqUkbg8=
sealed: hOCzL2SQyCFEhaqn3QyyEWUf3MLJilHvhnC/hUoB+GEenopGW9ocST51ppv1X6VmXQiIzgWLWP+1oeQUc+xAPGZlsoV+tzQSq0PnMQ==
proofs: AAABAAu4U37ixdPGrU3uSdIE/udzQgjiCNzAcTpgLh9vfz/FACIm3ldtanOLpuF6NMEZ9LUfFx82nnymdCjaz61ratgDYWDHnzQygqvFCOh6cDY868JcKcOymPTQq8bFxfNrJQPihyzubcUivbBULwYurQN7Sr7H2S+0IztuEEfoVkxqCg7U+19GP86hmfanBvgUYLNBy4JNJwH0i6MJEsdVCggCSsXe/ibQfPWrDru+SSIg7YuRXm2sz7B+u/ZMsTtVUAoIhXVD1FO2qoKhTsZ9qzPdVy3p+R/JT7kcBeHtGY2BDeXJY1phNWp3kVGHJ+sh0y6mpZBrNrJRnd8zxhxk4+0=
sig: erfhgapwd1WC4gMxsyqJ/DhH4F8zoaOQpfIJsjbsJ3ooexODRVIOjbVtat60nThNF8Sd6L1+LjFLbwbWsdEvDw==
---
entry: 9
seat: north
do: pass
prev: 1HqhWUYiKt4PQisAuTDNWPSE3Mq46zdxGFvuC4EbqN4=
sig: SbTikPnjwWjn4RoF4Zbh2A69HKEPqTPwb9g9+kZQA/heStBdhChEHWS9FIa1Ydxxn34Kfp0ZptoJUU+9MJ3nCQ==
---
entry: 10
seat: east
do: deal
prev: ipkdKXtleYvcrbDf/WR02w31OufsODIjretpCSe1gJ8=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: 52YGzzUgjkRaPxtt1fdQtrMukSBK7sy7jqEi7VVLQoq3MvBuAPJRy483nr36RrcOGIVCi5OTHM0Gm9aNNnMuCA==
