---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: 6v0V0qcYK47QScMCrOz0F0QgP9nU0yHxtRgBF+UXN1A=
salt: KMNPGD8KbVu9umyyDahj2VY2nmWac9I/c4DvqR+pRfI=
ruleset: '{"cards":4}'
sig: xptBdiaOwnXH93vfREt99E9d6aRI9NXyP+z2jIZMsYj7oF9ep9hrahbaTA/XgWP+UKmk6JJotXLzyD4u1vgrBQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: vGaqw0eWEuqLPWJePqhUi9bI9mxW/UUR6n+3CCxSIE8=
salt: AWxy2gfiXT96y0fzd9BE7g/1iNWk26G5pdJJXaCEXjs=
joins: UQX1RmYpQ3dEI/6w1xnRKDMv0gLP4emTxx96uT+ozrE=
sig: LbhxdEsWf+BTiZ+rzj02OsYz+rxDqJdJoEhVoCWZSpOzlMkyRQzTOKHhhOWVLwzM5LVdXivjYwCcKElf9chwBA==
---
entry: 3
seat: north
do: shuffle
prev: iqh/YDbqs369EqNTmMaqLa1sa9kkClwxk3XFvguVLNA=
tokens: +LJNlZA7VBPe30d6yplnF7amSo+NP7FuIXd35Xlw0mw04kRX+vl5aIDI0dibnm/U8QnSoodHKDfnV/RBYUEAOuYZI/iT4R2XKD3RA59AbIhBK1EywVmoOPjmrVCJYzdAyOtknVuwy/cV/FGToHuiCtP3jb8STSvoVfI5y953q30=
sealed: ESmgfBz1OOSHm9mJmb9ZIzr1kxZUiKq+uCo/Myi9kHMBzkLd+qwRWQLBexHjbjFvZiAoXrHyzkdSTZhGjq2EymzHXVovA6IC9YAo1w==
proofs: AAABAAhYzC0ND9JAyLbrHF/cLR3XvkoVEI2KLXhPIzmVeXnRCeaoh8DGdQR+lbUooHRiYwAudSwXOIOxrxXTcxPzELwN8i40FbdybIv1DL1VqwnCHK9ZLdNbavnETC9y1mtCSgd28H3k1/f9TnDbwCrd+bGE6ABGHQFr/ZSRDLUQdOMUCscA0BsyiybZcMBer5k1C8JHBwoY50EkDaKJPo9AdrIP0v9Xr4nTVX2U2fM1ZR8SBANYjm1Xg8BjkRY4RPnr6QEN0pcWFCezEdXbgWezw9TElnbvq/dR94XdASlF+vwUB3PQdf6VxCnWuHS9n49xb3/cMz36yyMeVYnGHTxqgGM=
lock: ipyb8HcKZC/BKLGgg+p7zt5+TEnM+Hb0jnN+JettOCo=
sig: anF0YRNrpSfqpzILT3jkRp+0kZox8PJKdViBvh76gNZ18YJMD6GSzCpARtFrJEEd0Ib35cvv6D2QcNi0Skg5AA==
---
entry: 4
seat: north
do: top 9
prev: Jd5Y5NYKBEv7z6BTfxdImKQNSzdQ7+GDRHbK0zEFe04=
sig: 88Dal6yN29WvovXdYvKEdix2z+dVq632IO1LSYa4AiJbgL9gA9BadCwyraS2SpJV49UyNagFTxx3k5denUt+AQ==
