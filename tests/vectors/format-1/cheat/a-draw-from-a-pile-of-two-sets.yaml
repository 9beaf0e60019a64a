---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: l8lzoAA9Yknbsmj/88ekbVd1kMLxGQNDkbUYJEZ9zsE=
salt: ZBpGIFsxLqvtCH33FdnjW8KIs3b11CSGsRbgh2//5DA=
lock: 2dNQw5dnIceygVk4gMW6aOlo9ASbhXWlSer54ijpklw=
ruleset: '{"cards":4}'
sig: LT3zruVoL5y05ulLWYt16lh4RnsqYDmUK8mS7W1nr247K75xFoPMD/NzFH7G3vcOOIsFD0ek9FDtTPJv4SXzCg==
---
entry: 2
seat: east
key: wPGHOgwhHQvDBUvlCIoG7W6LiKVnhz7+MF3iwfXINko=
salt: 9nIn66rQ33yZq6Rf0O9CZ0Exh/MDXJE9Xoyv9abyniE=
lock: O3XeMOPtaVl9cPF4qcy6hW2Xpi2Coqi8erK7xzhXT9Y=
joins: sS+rv1kyGa9j5mQPJtmjPKgqR/JYOFqVGjWGnMolvs0=
sig: +XYglUr47h3js+mFdklhV3zU5Fq8BgsMiVkXXoFo98yi2WT14A551QhCzW9gM5J9i+JrBHMjFow3lGskn3wwCw==
---
entry: 3
seat: north
do: shuffle
prev: +ZpKyQy8K9aM3BXueDgu+uhrWUDhg6KG18kv/Jj4d9k=
tokens: 1gkx5KFSzLO1fzB//eY3BgmVHNPwOjzrATF3cidat2W6jFLPdKJQSQaAkqooCMMK4Odu45lt5LwexTaLExh/b25q6XhRZmmopquqRWXhlBgmTJSJsbJ0l9DhYYTMyTFffL620jz9AOewXV10NGEM4pECrDZNfTHamc8oFXBy5xc=
sealed: KUVHt6HZcX/Mer3b9pgf8VBG+hJnmpLCx93WyF0FqF/+s60WdiUkr2nTmRxkU58/r2AHz1Cv5fMOBIxAB9tnXmxBign1GhaosCWQOA==
proofs: AAABAAvDVDA2MBRzgwjkD+twwBIBWMRx1n8o9sr0hnW6z0b1CoYJbNaMSWqtH8Iuy5B+nFsChU78iTNLIquvzKoHLq8NrPon5ISb2/lkf4oBSqLrJn4SQhvoiQPt8tF4l4GFAAjB8U1e4Kje6+SLWw+Isy2/7k7knDBooARWxuM5COv8CTBVJRdYpR3x4lUD/VgfNeadoajH1WkaIAnnzR1wITgLNnn2JaasWWLaNL8kxJbiuzO6brWTexhOpZZRvoCrjQQUjP9YkhqFTQs6tqDq646agQ9rhCtt4bS71W54wykrALnG6ECoJF/EEW2pJtYDU/bIz9v8jDIB7FMl57fGttw=
sig: v3VSquia4fWacTykWKsOXUWim7KVpqnM/QtgMHB786KEOe460I/JslRjpt2AF7ze+kormKKBiY4SpofhCdS+DA==
---
entry: 4
seat: north
do: brag
prev: qllibaip65kFfZ201CTXNFGHha6xFVJ8gN4dP+nOLAs=
proofs: AAABIAB3IF/KPqploUQtFay3LdCDa8vXBb8vlvyyA9MejXFYCA/PLVZHlrwqrZJURvVqJx4qsqv695DMbi+tF77Z4XoMzpP5Bq9tGIzCbz/6sXN0feA5tH6b7qNXgL23iPYpugMerYNJBAE7z7x5K8APjdBInHZ9lTfN0PdeSd18Ih/NDXUtHA7duoDAk5ismBWtpCevTCd9RhTweKcqCzvLF10D4Zc4ZML5y7AFSeZKJsHck/wbp7AxULQ6AsoeROEj1wWgbVnrNDx/zv4MKEqQ4hzSY7N0G2ZVnWTiCPTwx7IBCiHE/b9qBNA6niobm887hiXt//ywbXTyaVy0jJhqh0YP4K1vn4o5vYxRFtZoM5EywDauqHf+HOGBOif3eOKaoQ==
sig: p5+Z9dl20dK+qAlh9TJ8kEhemBDei6qx8cOUp0suHiIMMOY3U+ae4LqcgiY7Cicj0R11ChrwhkY7o2oHpasaAw==
---
entry: 5
seat: north
do: pass
prev: p/ZvqGJxewWTTRuCuklBCrbj+eSPGliUaOsEjsj+SSY=
sig: W3wy890tTCTopG+BrAhUAOS+hJYsJNJFT4jc+SdnYgRKdvWycw5MWHWc9gMlgL+7qscLBJwwZbZLP+X2B+iOBQ==
---
entry: 6
seat: east
do: deal
prev: tPcDUT1dOca9EDho8w+rHYUfI4JEgLTrlwx1Fni/ZW0=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: AkpQNW9BsTFSG2Ta9RLYcaJKliLuWW+yHbdjGKp0U7zpVj8R+7bjsNxXKK83EOs31HSXT6doA2ygo7QvuLg8DA==
