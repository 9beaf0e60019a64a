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
do: top 1
prev: K8U9OnvdyVpHQ0HhOAjZW3PCGBW47rKYiauASiDwF5U=
sig: z9mOUrDqlH6U/Am4A/Q6Ookses9YnAN4ati7KGjmeTnCp4QLMm5OEwoVO8KNUWcILiKlR+I5P4XJErxFjrr8Bw==
