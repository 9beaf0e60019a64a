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
tokens: JHIGl+39edMo90xEDOcD/nadGHkb8r7+961K6upJX30=
sealed: VSAolQR6H0wZygm1x9S9g9e81UHR8pug2024UAGT5/SGnEX/VRx4dfvwRK9ny7QlpVAiEnLPFrQsmGw99OI3Jm4apgU7jAoH/g==
proofs: AAABAAXRX5xmVfqfnk/7or02tVFfSXfYhe+iqmH8hS3rUE0cCtPGN7gvo/U9GfGVAhSALs5XsPaRJIUY7RHQjrOnz9oFASh71zikcvRow6+hJ3eoTMVw9LeGSsSZc7h4aCoF3gVSuvWDmDgKqCUZqWPgZOmMLoS6aAqjeKVhTKAzsbmOCzEcxnG7Jtdpwv8oYiU4E8muraPu0LjO1vf2NwnU8/AMkA3tb85TgZxSl51UfDY4nqZHxDjFBGA/TTkyks29sgQRUYfzyR3weCUxoYEqeSAybaw6bTuR7YqHEalpJidiBhLFP+MQlKB7sYt82l/5wGEUxxm+6KJyftZJzuwdvRs=
sig: 6sQ0eZhqj2knb75ak/L8qClICk342ynkyaXFhSRpFjxjmAzhVcon2GL/rLsCpWAmA74aLCyl8DqktvhxglTVDw==
