---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: q8jHXPWG6sckKCMqsWOmDLvmtCJGKlD6ZqHzI+mS824=
salt: GrqjYv7pNNnXIHcGDcKD4KxR2PAUcS51gXVdErQWFzs=
ruleset: '{"cards":4}'
sig: nM7KUW3bMT0f6znblAqtAiC3N2lxvJS0c2vQ31qlLtkHdD2zos122XtGrFEDoyEK2qyBZ0MkHhjeiWuHd9+iBQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: TW2J/XVs16UbUtMwFhyvItN7jVqfZP06TmspMuj9GfY=
salt: 7sbqURLHlJgsm37vYNWqV1f48axizH+MBA8Pag9XGYM=
joins: HCDNaNjb3BsXJzHw7twjzdbpaiVNJ60L4mqa2ewLUXk=
sig: h5vYaYVz3z3rpc8/EgpANAo0XL28hRr6UEDgxX09jRotwglYGEN7znL9sWjMDJZnhQRUveThkn9wBrx0gL4dDQ==
---
entry: 3
seat: north
do: shuffle
prev: dDXHsaO7KsJmcahJ9Jsf8UgoJ4MMEbzM8IE0VFypOd4=
tokens: xlS13BZU4Fg0U2/lA+wU29+sN768gW8kGwqTClrMq3EIv2lJUR2ljQqNgdzmurEljXzJ3iTtm4eQTnW6U1AmbBIS2sqSuAp8P6RdlMIYDovKBeg7ezIr/yijNKiiqQMslunAFdZ5gnzD7fi3I6+mwsJxRJBuairlYmlVMJmx0Q0=
sealed: EoTq4W77Mz6Bd4Aj8odbzD5PmnaX14fUmCOHs5NZldbDxgcMEek8L8HnCacP1/a0OKFjXOUJk7KveiHVVv19ucqFv2C1AQxICQSjcg==
proofs: AAABAAKyxDixxQd89nksliLZ69Uo7eTqZhvraN89itMg6pqvCXYzBJ8gKMt5XXK4YVVJNX2gdd/RvpjWbupFkhkEipICKR4KenIA66sMbt/GdiHqYDQxDEDPm5JV/GVpcoksIwCHNz4t6+FxrRpex/4Qzxr5Uso5skKztZYQ3QbsmoTRAijPfSBN3SYCsDSFlbbaolYNdlsC+T79+wmxcY2hJmoDLZ77yr2/N1qfgQzgSOPhJCyNSKvCAm5ZG1NENp/XPQKcad0EqvzGzBlYl8r3JVRoDgxcPRi0HEvuP7t0hQBKCk1EA1s7n515HVQJ2PipbqAM6bd4/s9aPw4xvxDrm18=
lock: jJPBcsck8Ke/Ti7TgaLIzsWKhlwaKJsGxqndI0gozuo=
sig: A4TtKhfP0oI6D/vpPYTMW+kZGFG5avnJc9oL1SHVaJFmsziIM23giOyiL4RV9El6CybaXt3EoxBbGlw8jlGqCg==
---
entry: 4
seat: north
do: pass
prev: DwV02wiC7T6pcroO9iFBlNIsBA30rqIG4YuQ0a1YKuQ=
sig: msOOkbGK/2gtHFR27dHyPOJR1dzNNL3p0T85WXaEXkbY9XZCXYR2CVPlapJ2NPKsS0ZNj7qaLCmA4CnO9GYNDg==
---
entry: 5
seat: east
do: deal
prev: 57F6NZ79JThN2IUKZD3egFPKLuGiiAmVftWoQrLqlYc=
cut: tkx7jVH+FsntVNRUhhbBmRsrllJIOfwvhK5L0P+KmTI=
lock: iL9+/skZJgtC8u27kmmcN1roKWIkjzNQcGdMTanwnOA=
sig: Ydw5KpSx6Nzf0uvbAvoARWnm3PnU7B7KVWzBWgZQLR6J3BK7lfmzW1U8EjW1tzHZtcopLj7PJxtAIBUqPkjdCA==
---
entry: 6
seat: east
do: bid
prev: 9W3YSw75xtHAKM9hkosX5Pzy83HD4Qu/gmylv21w0Xc=
tokens: mpFKSPnygHu15LniK8volzJzNb6KUDgrcmXjMa4Hxig=
sealed: 4evcf5mVsYe2+woTU6z0aqL5kjuR4qCVUKei8o7dy+2MKuooWRyFJJxUwSilXr65hmWA9li/bmJpl+mO4wpzJhlkZfw4G+5XjQ==
proofs: AAABAAUSpPkliI/Nt4caA5UMg4hKYx0wM0+AKse6M4hVEtlvB5gbzU2MbxGXUBD5s/0GPOVJKvVEXFQiUJ+Cg/iK9uQFN+h/8PivGQ1UrV7PRuvImZtQ+2RiK/F9ElCcqBrPGAj6oUloKHfKB4Aa6LO3fE+Gt3wcPy2jrdeU6tRVKvKECl2qV9J2IvMgKE1eF+KWbtjt85t+TTbutbS8FfIo00QDBQsoFXV62M4K2cnL4dsnLIvqfj8SNPGlQVYgbWUMmwXrjSXIfUYvkk2tCnNlpy2hRLWNHwQfUkdRdjPrpEYGAWDkh2H6aguaMpseyaJAQqJbPhns8R04onJLzGKIT+Q=
sig: FBW7fV++vCxTCwGUgdzxSPdMGw+jgHisBD0TFDs7xJUo72UvEIsbgz/GUCEqRmjIemBubQqicbhtGX9q6Z6KDg==
---
entry: 7
seat: east
do: pass
prev: /2Qv64qu4dUk0zKdmyV36YC7OJIxmSFToIqKqHR3/MI=
sig: Qxu9jptISHnQNdkMCkAg8wHacaiOOlyp+NRK2Pza4T6s3i83z4DFh624WFpeMYzjZcTCmW1dL1yyw0yUo66nBA==
---
entry: 8
seat: north
do: take-back 7
prev: xk2VlEmF90sAe/L9l+OqWOqOzOJhVw+7mSH3YhSiP44=
consents: AUVmzpl/xyjBNBssxQeyjOicjBGNdo+IXMQcWnpW6C7SJfaFZ9lNY3B8tfOBS24eu7BVjPS6dV0xf6e/Bo9tYwA=
sig: OxEQr2PZLrawYN03Jpd3pyOzwTW0Ac7tg6qrcJE3TSVRkMMH/vVYg0r42xQ7/Cy76cy4ZY81HjHlGQxbMp5RBg==
