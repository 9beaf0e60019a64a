---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: qUwRckFxgbxjCEXD2dwDFM6B6sajqSwDB4M17eiZ9l0=
salt: WlutOXS2vkKJyufsyMEm9YrzvcoRKq0A2oH87B6NNqg=
lock: f3PENE4HiW+Hvmb8WsSceLittOSXY3SIABI4+j+a7Xc=
ruleset: '{"cards":4}'
sig: j62q9ZH2oXRNR9/ctt7H0C53sNnjSTCRN8beaYy6dfTS6yXhzYT3OWySz/dtdfS2EeqtE9f6/XxsSQrlay4YDA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: ydrB1F0H+cB1BK1LlKJhcYZ2IeOUIkb4GDfJMpx1qXs=
salt: d31DC/jLQ5HNnYBf/CWgCheQbGk4wEhsytZAnK61Eks=
lock: niQKGZD5tdk9f7z7ouSuP/3gNBwpYD2Q/GXtZuzkEyw=
joins: 1YNZIzGlArm78UqfvFyXsHFcGc/jkK27K+1TBchzASI=
sig: OYFJQ/iyi/9e64z9j4jDmRmp4znvHNC17pDZA0LrImpWoOrHWQEvkHYBMkvAUk5exegSeHxq/GFGHn/Vd11DBQ==
---
entry: 3
seat: north
do: bid
prev: K8U9OnvdyVpHQ0HhOAjZW3PCGBW47rKYiauASiDwF5U=
tokens: 6jIO78Y1mlkjgYFFxnbfq0sL0GGYUt8SBuaGToVQeC0=
sealed: 9rKi2+7J39dshef0zlJ0OC2Xgg5iTVtFAJ8k7bY1b16JCYFQ3LEeLrOsKjdfAVE/Dcm6G/5bsymWlIBGU8IHFE+ej2mRO6nU9Q==
proofs: AAABAA36ofJHwuZeznLbWb2bIK67wgMp6JtywbIo6ifiJLZRBgpyvc8jumgqcoXOk6Q7YOaz2uwqyrzBGrOav8tJjfEGcE6a1zB4/jNoLwdg9A9RwijaXnOg6j8M4zi8UmFI2wY7Vb/fuu4Oj2E1cZI7udrMfF+b2EfxoYua802wZd97Ab7l7rJR9xleV/+aNLZT/isQIXW+fZ4tCQNARNa/I1gIIp0xkG22V8hqf3AD2LjmmMDTeb9NB3Sp63OCYHVT+Adv/WMCzFDDlocaFtqQJfTS2z9l3Rr3WawYvQUNctfwCT+odps79PeCFrA5dDl+2uZeMYp97XXBJEr7HT9drpo=
sig: 6XzTFrDhQtOXL11f6Olxtfvt7xMYLmRmBuIsNVHIMyB7/s2oq+ukLoTkc44fWRDVlkBPc24baDmV8CClHdB1BA==
