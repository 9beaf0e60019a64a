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
remark: consent
proposal: take-back 5
consent: g40UNvQ3Tbbu+NuonslQALmWsXBPgz3Wc9Zdow9s2VUsYE0HhbpmOiKVERLcpRWENXBr/DbdK5Pcyj9dkVx6AQ==
seat: east
game: HCDNaNjb3BsXJzHw7twjzdbpaiVNJ60L4mqa2ewLUXk=
after: 7
head: xk2VlEmF90sAe/L9l+OqWOqOzOJhVw+7mSH3YhSiP44=
number: 1
date: "1970-01-01T00:00:00Z"
sig: 7TjgT+rafJskTRPp5aABWKJvbyAihyqORNeXSdWgPbQ0PJhZlzbzzcD1uW1YIu05JcDWDdX1FSrFDJcBBQcYDQ==
---
entry: 8
seat: north
do: take-back 5
prev: xk2VlEmF90sAe/L9l+OqWOqOzOJhVw+7mSH3YhSiP44=
consents: AYONFDb0N0227vjbqJ7JUAC5lrFwT4M91nPWXaMPbNlVLGBNB4W6ZjoilRES3KUVhDVwa/w23SuT3Mo/XZFcegE=
sig: VP3yGDfa/T49ooAq5d6+tsyISzNQ1Put4Q3ZFr4DunijedVUjDIbQ+YxOGSirCvhJVWDoTTmeCmvguZlXK8oBg==
---
entry: 9
seat: east
do: bid
prev: odsOEW0z+JRV2gzLQ8TwUVkyVhBBCYZ4q1cUEWL58wo=
tokens: QPAWgPpQijn75osO2sAbIZbvQZkvG0ePVrck2NEM4gc=
sealed: 1+HOpUccz5snJszKsP/DXqHfhgeWvyXSsMlnNjbpGjiZpCX5VjWVvKHuRy2CzLux4uCEMphN+KaQZM68hFODCK/Yj1DVr90DQg==
proofs: AAABAA+v4YLmDqK2nU2UEYLMcGydMSGt2ONf6DglidXHchfgDQW2fqdohshojY3BQi7fKKgXVrzCl3HNPHZ7vOPBB0ABbtOHzplD1us81R3UYd5RvTScoV3/Mt4XS6rMRSC9VQFAx8FxtGFZuwuCQ29yf9GR7y3hz53xiM3F+qjeQ4LzC12idQ8DCMfkDhY4UK8NjeIXb29Fnmi6sxg/SFLr1qoBDx5m7W+jQjIP4L4w+OCiF0lHOTP1t+sc8hxpCgsGhQqA9gppPap45kQayebTIsdZ7Brj/zkk5tZlY6MC1TI/C2DJpvav6vtLYlW8lN8IoHoDBizT+QmQqrWZlLG/pgA=
sig: s7x9qkI5i+CKB9KhR8RydaM8Cay1qhtNSkbk7jc4vB6o1jODcRQ5A8uP4b1pvWGN5PhFLC5VQUsDDGcIf+FaBw==
---
entry: 10
seat: east
do: win
prev: Is6WmUPesq9TJ8mGt8i1yBz3ywriIAWKbngvONzQy+Y=
sig: 9jhw3u10wLERKL1uZhgXcyJQfOQdS5vM0aINGhZdNl6FL2xgW2SWKgHRF55QqXkN2ddQOI0NARUwxE8DI0y1AQ==
---
closing: reveal
secret: uIZAQ0XH8RWdGs4tBKLLJezHhg4TNlq5uM//KxIyBiQ=
seat: north
game: HCDNaNjb3BsXJzHw7twjzdbpaiVNJ60L4mqa2ewLUXk=
after: 10
date: "2026-03-01T18:05:00Z"
seating: dDXHsaO7KsJmcahJ9Jsf8UgoJ4MMEbzM8IE0VFypOd4=
sig: HWTQovEmiYJxrg4a2/umOu71SjleMN1DlIPKE+bnispnDjw2JQ8PfNzyWKGO00kvNNgh6Q6+6jD8faU8/Kj8Aw==
---
closing: reveal
secret: v/87k6JGVmGB9xUTLLM3Qe88jM1UPEXY1ZSlO5tKhmQ=
seat: east
game: HCDNaNjb3BsXJzHw7twjzdbpaiVNJ60L4mqa2ewLUXk=
after: 10
date: "2026-03-01T18:05:00Z"
seating: dDXHsaO7KsJmcahJ9Jsf8UgoJ4MMEbzM8IE0VFypOd4=
sig: 9b8QuYbrYLoLp8tTZsjxzdCEi0wzxtzwzBd9Tu/QExikf0aUgtmP/fLG7T7waJBj2GOwd8aMBpHFLvFtQfWHAA==
