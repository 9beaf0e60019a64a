---
entry: 1
format: 1
title: hammer-and-sickle
rules: 1
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: MtYtlNaYF5i/H4v+6N36C82ESy1MTaxXQRkRgd3vKak=
salt: LHau/dbrCIiHEXsGDSEjygZOgNhLcIIvYjH8X16U4Ww=
lock: n5Sw1I9G/Wc/5BAFQYW6clwf/AaSKDPWFbO+WgfFE2c=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: nPocEPIIKTGK9GPVYj2DfprthVNKvIufwvtIbb7MO2B7yasFaek8ox44uy3y5vPiJDnNJwDbx8xEkF4/iaMMBQ==
---
entry: 2
seat: anarchist
key: e+9J83W/zHmH1EsjvJ7XepJpPjhBh1PmvvryExOCiEg=
salt: 6wN4zGd/RV2UrSNLBcHayUfSOcRIDVVFFD0oowLA7bQ=
lock: TcHjthaIATaLDYRzXKpP2X9G/aYdpXgx18fnyyK4WEM=
joins: NbAWaoelnH1nCxIRwQjBuBH5D5JaS6dVL3gt07IhpN0=
sig: FvnwE05WRUVPBcB0auuG7J9W4s+hdykrqVMMmIMWF8fuuZzT/UE2Lw2sxOpc2ebzyRyIAR9bq7Q+w1225NX1Ag==
---
entry: 3
seat: white
key: KxNaEFY6G/YheEhZDw3C/RVhxBEk/EXvStZEpQHMWoc=
salt: OfLNI3kqaiCXccvs3S1N6jnPqA9B/+i5UjTkQU8x8bE=
lock: d5hBukjSy07c0gY1Lg6OCOlWr/rKjxeGVYmNNuYPjas=
joins: NbAWaoelnH1nCxIRwQjBuBH5D5JaS6dVL3gt07IhpN0=
sig: Ch2iwAkLVearwFRJKsxCwOXFSSZ4dNBZYRNGdhQnh468Bz/Z6A0/Idic+pDU2goHofrGEi0KMSnmqsB6hqu9Cg==
---
entry: 4
seat: new-nations
key: vMOSdznP09ZKnAJOzHSaCAkxwRgiqScMmw2dDFV5MSc=
salt: nMmstuLjsnnjkvCCYbIfDLVaTkRKVX3WMx/V3J2AUJY=
lock: 63o1zM2+uHT21OlimUYUCN0tlxDPpt8r2G9POa/FNzU=
joins: NbAWaoelnH1nCxIRwQjBuBH5D5JaS6dVL3gt07IhpN0=
sig: pQEjlTB6eCef8g4fChtO4V5vPksPtVnYzyEbwQoQaENsmLmzu/BJ2Rja+vfkhuBNTO8yhRoUqTMRhLKnqdEZAA==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: +NxWwk3WrxdBJn0hI8taSufnuNKUbaeyRPaI6k5LYoQ=
tokens: Rt/lqiQHACr6AvGD1mFuM6b6Vw/5sicFDW8lKVMseSM=
sealed: yJOwh3K+s0JvcDXciwUlLyoq6rxZZciToUNSr1lRkZ63hfnKZmGcF1iENvL8RZRdgl7XiULd17ri2fcCszRf9b6iQUFTczZJrA==
proofs: AAAAwALnzYtn9ZrgKnlVfiAh94DR95jXOfH7a5qRk5jNeomwDR/7xSAOpSCyFVhdReYLWPy1KquuV9U3ol45Mn5k4JEIzCjy481CO1/53qt9GFeBgrktJhl1xlGyMoxnOqRwPQcngLQ7z/FOMS+06GkIwniGwc6pdKFK2ngYDRAUziHLCswJWDpDNwwXvNveL+d/sr9gM9CdgAqE4tweQhcAIYQIZuE883VZxQCOAFI1nWysGpZO6oxBTmptTIsJTLXcOA==
sig: +oh51bTWrZIAAtjK8HXaLPO8L11Cx7z1Rb5WOom281PkcpFBS+oN8wg5G6uMyCkGZw56mtbHfUFmb2F5siIGBA==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
prev: Uqx53DZwWC9YF7X/Bdth5cXH7ChQvsQgQYd/+btBrB4=
sig: 4Z4liWeNnL+O6jfen9f+Ydw1fNC6ClYT8DJeYlN6w3jC6gC0GQXG88/qEp8Nf91blxJY7FY/Ff6VKAQ0aLP9Bw==
---
entry: 7
seat: anarchist
do: morale sealed
prev: IHSHJ0zTWEjDnEwDZxyhR0AXbXlacq5b7EMcdT1+v/E=
tokens: 5N5iuZHCORxoYDP4RKeBy7zkOd5HxsSWtMo7S1WroB0=
sealed: sRrP6fUh5qZ7Lu+qXAtir3qgdOolX2tNZzAeuUuZ2SrWIEjFPZ5oG41rTXWMF9AxhpqNJOSg/X4H52CD2ruiwHlnloC3QVt2oQ==
proofs: AAAAwAGVUI33cB/txO2bvu/ROiKAZ8LNy+Vo65smeiGdGY9yAkjz8a9d+598jJbSzJNuM2KOBRweo07r+U+ejwal2UoIMqeuEaWvYwMgY+wMLH5gVTKI0F/xS9+Spm7C+ylMEQvzN8jE+CQExWuNzgiXVjCwWLHdxnwPb7ZQ3/EnqyLjDHFxW23nef35MLIdMVp0+ZQre2gdd0gE0o6yRx88A3AKcz6C7aiOqDBHful6nwg+BfthaU5923eGAR+rzQD7pg==
sig: g1GGVJvN2pknYbsu36ut1JlIdKYO3Lzo2Sp1zhg5F7v/vvZ5zjHGtK2a83nnBhOQd/l8xtJMYvjt0/ISoczaCw==
---
entry: 8
seat: anarchist
do: recruit huliaipole
prev: HE71mv/MoTQWF4tceQLo+8E76T8c8+OpIOAcslWafMg=
sig: pyVJq48htquM+olbIq9wR+aQmWVzHPItl1EbwixLM17ZNFqsaVSXNNN422ah8G1L0fE/bvZcgy1bIHm3wTBoAQ==
---
entry: 9
seat: white
do: morale sealed
prev: u1zlJnbFpRzKve1RxJ1SzmEbMj6qdfWNatppNxGmNbE=
tokens: Zm4DWENevZyMK00nhyjnbz/NLTscZaCt0NWp/yqCggI=
sealed: N7zRcFpRUogA9bpjjhKZHpTiWJ5R0WYz+HzFiSF3KYJKkmDfe03FzKQ5E83hEH0dBeTsN7KG0/qATcjwjTWNRUp5NuvnYXcp2A==
proofs: AAAAwA5woP2XdInLAUGtAv9AwbYAlgwnlV/tk+pXZbKLPxXyDu2DHf8y8aDDEIpqpdo02LQVvxiBwxS6fT0JIjJikJYK5TT9keTKgVckT3C8C2bEFowV3ctfAaSnppjN9NMbLgUBjwWFkjjW5ENrfGcR8r7SmWrFWL5foGFQsg2uTrlOAr04g49SYmN0ZA29G3pO5RpkZ3H9ExbjG7BwCjGaTKELrxNDXsDBdUm6pi82999G2UjoDfS6LHWVZPSdXgo8Kg==
sig: ghiyy6TM54lBgKwqLEUVg/pmCFtK/XlqrbzrDvoZuabMLBXqyEHdZtLMTgCLIJPFBnszGbIHBg8zJ6mgglxJBQ==
---
entry: 10
seat: white
do: recruit don-republic
prev: rvEOHBXynXJ80K4Mwkdkc5Afcee3UF+kCOIHAOopBTk=
sig: YFIchcvmwy3TaGWrRbZuWehO9T5dMnX0Ue6mvFZDQghATtXaBxUptmZdgOTs2A9ulclK215cxeX/dC8Zjr+fBA==
---
entry: 11
seat: new-nations
do: morale sealed
prev: Rb71ERZwUgKciOhPPnESIXW7+i1zloQnfG28XfNQl5c=
tokens: nM/ghUL/WqRdU5ssROFKz7+a/kDtX0l4ANyu/1nvSzE=
sealed: REt4z6VcrcZK35Nqosckl6xT28S9dOK7XiZ0KNz+YHTXwTILvC+Id1lcUXLLwWF2rPwd16Lb+0rVSlMFgiEG3C+9ilWlpqwTGQ==
proofs: AAAAwAP5EDsampDZbSnrzsCWjI3U7k+otEKXZqObYAWTsl7/CGzgQkc1BJqIlFoQ+pq3wQrgF2TVrRDqdphtfS6jLOQA67vpwT7Z5PY41s7yed88JHYjlI4LPzVSD1UppffBKAZQDfq+4JSil7tJAu07ym2oMoUkg/63XFb/T0JUA6FTDOOUhxfmUjkABICp10OUFwVSO9SQC8u3kEKA49RPFG4A0Xdc6YXqKRqnYv5y8gTy62zqzV60IYaNtXESZFXBJw==
sig: Kyh0eprQWITel3+TgcluoBFlTaEtku9fbebH3ir4bzZyf0mugKJAfXP9fGGOhGbA1S8DGFNThrVKnzk/vrZJDQ==
---
entry: 12
seat: new-nations
do: recruit kyiv
prev: 9wT8CSwwiLdOQLcRxXTJv/Ip7xu5pfVlbsxDwDPZC+U=
sig: XBhduAJ8foXYkbyFhy88E7jr7/41Wyi4mHT/z0y9jnyi2OYnyX8a0l4eUacoKOz9BnnYeBctyMIWmBiTvEp3Bg==
---
entry: 13
seat: bolshevik
do: show morale=2
prev: 1lYm9K/8LbpTTuX9gB5IY65/U0QjaAfaROFbSDiyylo=
proofs: AAAAINrAiPBnin06dGqAjdfLY1LvVteTCtq/iP15xQnee8cK
sig: p/g7/U/CVWbcCkjIlL+uQ62meqpkZSMTmRNooiN1RzKCTRbW7XaeRGQc6Jks6nZ6jQLsxs4Uku8dtoVaglgOAw==
---
entry: 14
seat: bolshevik
do: attack astrakhan from tambov with 4
prev: I0BGBKX9qDAitEzzft/tRDUDcpmqWk0cg4fsmrfv9Bw=
tokens: SpcKLACwsBoC9tLXyXXD91sfM/I8ckqBCuchL5+K/wM=
sealed: sDhGHMiJQOV39dPcu7myO2N5/Mt3Db2LruVHj/3Hv1mlhjPy395l8IQPkowKW0ZACe28CV6RwXQ+Y6b7L3gcOzftO9arYsTf+w==
proofs: AAAAwAr78Y+rhMixQ+pVjzi1mfhVLYWX8FJt0vrPdsDVgDAgDgLHFE2OVW2Q9O8Sk2hCPaS/rQF0HYTgACl+rfoPPpMO+dadAcn2+X0PmOjUhdWRXn4ftyQkeaNfhu2mPGbVVAJ2JZlNrQDQ1m9Bfx0E8kucZcBM33c/4CV5DBIYSBe1Bb8Vy5FZ96VaDgkcLbAe/WGDYcM53gCjfxkhTKMXid4NSam1MZocUdwLibObXrhBGUbecpfE6mUwmaqD5kuwvg==
sig: KcgwebweuPlvSLGkEnzClj1yvinLyW9ZVVep38Uewvrbnj1g+tpyuS30amh2hrY+1QKewsH+Fu0NzpSDV8ztCQ==
---
entry: 15
seat: white
do: support defender from don-republic with 4
prev: VcMKyv9NfcUyyGE3KR6xAF+ruxW8MZp74YkgaM3XIh4=
tokens: Yu8GNMDqU2J0Szw/Xf0ofrmHeHu6S5dymLhqqzOntT0=
sealed: jGZdrapkl8UO4Z5GGYsKgfKXkRqEPqyBZpva6gJx1BuKtIKgzCdd0MM+BA9XFhm7hAFY1kcBBagcFC1FMZeAJWBc4bKrk1BvyA==
proofs: AAABAALgIw+1GAcc1cBD2W6s9cd2vfo25oDj7hs+KxXBmYxxDfDYwSXoK7YgowwHHAw3fGi4jJ5bNoZ2O1HwE66a20YJnM8pPiIQJ03Sgx2KISGT3e8CfUsOFNj9Ca8DQAnuYwcpLrYitUMq2EbGjdsYqNEG9P1Wz/UgEn3Qg2zgJOc0DuVM0vcu7hdNtchhdx8RvAoMh4vZUM4jk+/FGAYFa8EKuQiNPdOxOrZtibJV8RSTC0IKdRJ8FXI0WB0T4O6uIQT/3Zlt8OqrGJD9gj9UyvvIyvRJ4RNEjOMoXnRsXzZQCS8t97FY5pEtt1Nf4cmZ/HRCNi8VVeUcvd5vtQRci5U=
sig: U1AFNpqbUkkgabLjVQNe9CtcdnW0XDgEJyiFnIG+rz2eGnbeno58wUqRaiKAd5il8oFP8LARtudGOJjkRjgLDg==
---
entry: 16
seat: new-nations
do: support defender from georgia with 2
prev: GYMDGiD7OJqbG4GQi9hjsmJKrnO2yknjK5gvGkNAEgY=
tokens: ZgV0KV+NyYNNVauuABvqcmxmpr6yIXPjdqQl4XydHDQ=
sealed: GR9XU11+4FBafcrwNsoiBH/dMlBU3FEU8xtOQ+TyaSAolVdZapgicEUS3X4BUvnyxsxowR4NiTFmL6MTI/K1s03oOQk3UvzUaA==
proofs: AAABAANKj4JJPuW5x4uNoHOXlFEYSu+NIis2UBlyyLG07AQIA1AqVmp1U7x8W57sw7V4XfrdTWdn3vyX4u8Oa8H74KcG/2pAAQroCyob+uY3TXEf8MA+2MWYzyVGSThW+8xTmA91fsA0I/oqTOBi95WQ9eFQuLL0FJerIli4mK5+diAEAOHEWWrcnbvJ8oCLM4JAzeLzNswEF+Fgdp+/NUmr03EL4MTqcGEWOPnwfn0I4/aQBlKAnQwARyE6J179wfNnAQ90k0mYtSfEHAmzck8A23WvEzxt6KCDFGQZCoFOVCktCLoS5IeRK49PuwVmQlhi5XtNVC2eJbDCNjH3bSVrYQA=
sig: p1Ipt8VgP1f3X9GhUkMZCgjoFJraUtDgfB/1A8++hXDkZwUH/MR6ih5WsKE4SkTj7paqCAmDculH7x22gE3qAA==
---
entry: 17
seat: new-nations
do: bid sealed
prev: i1JZ0uBud2wtROKW5Ck3ksQ1H7Q+3Pwqftaw8CusBFI=
tokens: jvyrQSbGzI7SYAOag/5VUlRXHpBuWPjnST2JvmlhK24=
sealed: ACzSWWncREOani37+CV6DRUkAF7zI6BG+4AEvHFbqyqnHmSGENCC3mIVuZhA2uN+uX2lxAoCRB/wCVKctzNmy4K9DJYyZxWZDw==
proofs: AAAAwAUD334pD9bHstCbwPeUNj3gYDhfe1N/HUuis38M8V6fAxpTTJQRRRKAGP8oDazzK4wsfclC2tftUiO5JiuQiNAKrPrdQvZXHMXNwUUj1aJa/2kGagcLCOHw7qSvIpI63w/WC2HrFP0jtK4pguPezgAgy+TY/swU+eSfctTMIHlBB1RHezY2xCj5qNHI/0Md8s0ijuurk6AgJkbRTTQPM9UPTJmUILE90YSEN77ia/vgLisa+l2hqF5W7CkViMAeGw==
sig: Rl4zHcWpxA6X9d4nuipzg4csydCackZPirougm2/SrIC9W+tNKWAfVX8BwCGQTzYwjLEokRpxQMTWJ9pJfVxDw==
---
entry: 18
seat: white
do: bid sealed
prev: LrnLP2ljAAMsSVICeCx0xGuXX9hzI2+ErTCHPLd93bM=
tokens: dvT3N6pMBltM064EdQforq40QTL1ob78HaRREs+SLE8=
sealed: hWiUhB6hlmtFblhabC6JJs6N3DX6nz5OTUwsBnShbptmEzbY0PN4W/ilf6sXShpvfwBj05fuDDcNNEPfwxK4A4LmJsOD2SQCmQ==
proofs: AAABAAOV+6QCpQEjkCrIfx3Ub7Dd3V4UFsicS96MEEY2XqiCCrD4B9aM9LihXCV/OigqoEhw0r8v1n9rRBywT6/brTAFyRE+2qpQ2+ZGsMT6A6k4QV0lZkGGe00mrhuviamPVQ7kXtOAQzVyWx13d4SDLD1w0MeRZCVC0+NYkHy1dXrlD7Ml7mMmbbvkhyzgEzauTje3HIjG/l30g12Zbj4TNCsOeR1ppdlJCbWcisZSibcX8DWASmDDNmR5yrd0u92H/AztJZCTqGX//amVv6lLhW9+WRUI6AVUrn/Z9a6TGvh5B74l1IB0xJyCnGnlSnmpD1QxkBGiMnY602D4V5KGZ+A=
sig: m6hks/RqzlPEIXzh7wFQf5V0zhOR//ZeS34wUCoLDBR1zMxwuiB/LB7q8yNdYfK9euzGWpq6b2bU23eAcT7VCg==
---
entry: 19
seat: bolshevik
do: bid 0
prev: Be9o9CoAUSwz0b7lz+N9tuPMpSSgd7vokd2iQpwcmfk=
sig: 3oooYXU+L2Mj9EKJLXklnIFi8sGsRpQ3COTPy5Fyv0P1yiTucSUMyObHd1SDk6nXzvnEGKblnsmhrpAEBA7gDA==
---
entry: 20
seat: bolshevik
do: show attack=trotsky
prev: tPdpLUBAkL8F6iGdA91SFLgYiBi8f1JvmvBqoYzjBb8=
proofs: AAAAIM5rmw0xoJGufveWx8zP4im48e9BLW5qTxHO1V8hxtwH
sig: vNS4HYisBYYg0Kq3F5bv6ZSAUgWlXyQ75tdnX/GBoGVfiOTEsYX5NRgRZ+sZtwkRF5YnBx6hsUA17/gEKBy0BQ==
---
entry: 21
seat: white
do: show support=kutepov firepower=0
prev: j2mO79We6dJ4G94CFzStvbtQoFdo+0VnmuZql9slkzM=
proofs: AAAAIPhynrA0GLZU0jiSj/Jada/camm5W+EnSRkl8NLYGPYLAAAAILP/uzp6BvMy52RVWhOYaN8wxqjCL+Z+32ABmq+N9+gD
sig: FTpVHDk0DPdcNZ+wtxqCK1gB0gZivgTfz8LCw7XbCi9Y7ZK79pPmW2luZA1dmKxO2Fk8EvuX0iiIth3s1AJEAQ==
---
entry: 22
seat: new-nations
do: show support=bluff firepower=0
prev: WxCIrofm3g7veRbP0MuX6fzLj5PcLGwWCN2W/8cx5Ac=
proofs: AAAAIEEErzm1X3hUQKLy7JOdiwzynk/0O/xsx4Jj6kIJvfUDAAAAIGFxZNDhSIDZ6yfAjotk7KxcP9P7OyzvDOIOV0HXRh4O
sig: yp7VHQKpYiEjyFHexDaUzeOI+Cl+QyELVx2G7Ch+6gghIkD2xvirN25TqqDKngY/wvuX4GNZ7OLojL5fMJOJBg==
---
entry: 23
seat: bolshevik
do: retreat saratov
prev: Ib3wzLnJOA+BMPG7FxRcadNBAXOOxjNKcYhNHwg1nNA=
sig: 6hv8+u1Y/cCGbp46rTlODsUTxc+Pk7TCnV9CbmJ8eBFsI449RuzVKLXY3vCLRDq0V08uBCIhxzhD4aivSjyhBg==
---
entry: 24
seat: anarchist
do: show morale=4
prev: 5y1IPc0exGt9EdnDmYhDtWNyHHNFiJJXiOnIDP11x80=
proofs: AAAAIJOWj07qF0Unmz8577P0EUs8BVxevkNuQXbPLjMOuWcN
sig: IEtS6AhHb5vA7QAHwCKLcMQ7kcjgQF94X08xYMslL2D6O7QwXeBQA/sLhXOuvhYP35itbDHTMa3iHfbAgkpWDw==
---
entry: 25
seat: anarchist
do: attack crimea from huliaipole with 8
prev: Wcvps56UiSgHHKhZZcahBGQ9GyyN49qkAgNdKblBp2s=
tokens: QnCzoYJ7ADaxX+5FjggPXs5ykRwI7t9DkmpcDn6k30M=
sealed: 23LkytJGdWQtnGhf2NsD/IsXJ7GRiWLJQu+CvXMQM0mc4P3a7GWUAOJcx0uWrNMFvdIrM281daOQKczpnzJ3CU/6yZON4U3uZA==
proofs: AAAAgAtN/usBmDeQupS9XObORGLoZtzBNPftNvxOYw46W9B2B+x+15zlcx2MkOVWD0S8m1awRp0ksDxdIRRoPY1F/6EC9B9kQxj+J8d1IuRHoAHWPjTD/7YL/x2HW5PvO5cBOQSBvCQE9zf9ISjEEztVqnfEARIPKcMXwGbgBAf0JKOd
sig: 6vfX5B/CpJARRslYO959CaIxJP0e3Fe47lDwc+3/8QVe5VqL8NrAfWcdPoncD6JeiD706xDvWwDbkPFwSInxDQ==
---
entry: 26
seat: anarchist
do: support attacker from odessa with 1
prev: YIlf2y3L1J1T0CS5MGQ+i0K9W/jfOoB2/fwbFEoFUz0=
tokens: 9l/jhKyOlJj0DzzQ8KtBMj9ay9+X/Sa9sCwL4stU+Wc=
sealed: bff10knczbn+qxql2jnePCORPf1hbHX94F9s0trcBk+5On/S9B2BAf6R05nB7E+uhVngpWFRgGqkIx366Sdt8Axum7ybKf3HGQ==
proofs: AAABQAtC0atyPHCpTG4g8d1XOcvmmbioFn/JbDDQZwiV68HYCfR2ZRUtkkf/M+y9ffhO46HJKcTG7tdg46v409bgvc4MXiH2IQ18X3OTFn/2zBjnAY3sjZTnNW4xKbpFqVhMDQxqLUWaTgC3s0fnFI7xRsRW06CXdVKBluIRHBZ20A+hDD2uKPm2DUl2F/KSNbpNMQirnZAl5wVqVeBZ/IuNIJMMgokTlNnLGU1SMz8jt45yBbEoXdiXEV/kVHVnu0WXHAmo2UkKXkF4mbw7/1hI31V1v8nOgjLJUCr+Rv3Z5gK1BUKOb5u9sUm1S2sgA4j57GAkLVnCAiqPF0TxSoNkXVUCwC8bztEtTv7K8egI7yqC5XeAAUOjf1ryQyrVfTsnFAaAzINb+zihwiDUSdE1jidOOFNiom2ikygKJNHbJvuS
sig: ic8yz0vYJwt2zGg7PS1Gbgz9KoY4swnjWSwUb8mYALZkKbmohzP5J/zA9pzMV6cShKfMKUR7fGNCFrPQmeYvCA==
---
entry: 27
seat: white
do: decline
prev: fNppPEttD6KvRERCO/Zlbc9+/NuD06wrSLAhsrP5wts=
sig: UDbdFWmrRwCbCMl9FFWXz+jWECHIUuBvi0LfCHjB9dvRewu/GGshR2o3raDbj5r11VTNZ5/Jlhkl/OGXbq0ODA==
---
entry: 28
seat: white
do: bid sealed
prev: lcKML0b7m64TsLZWP1Rkw9f6aNVar/cNAC5xQRj2nKU=
tokens: GIr5RGTvED9QY6f0RtuvLMWZ2ev8utEjIkATyFmoulY=
sealed: B34UaXNHprzzwxNtQRGI35Ff8oVkwPmHRvBqMiTKr8frtyd+8ljok+qowyBKPNyeQLTLWtdWStX4ziEyllvTdlfglpJocLmSdw==
proofs: AAABAA+Lw+Xm4SqXD0T+w7wA3a2EtkyMGBob2ZJafuLiessMDTVHpefpZbuDI4fsWAb1kuudvZ4K9RWxNwHzSESjSGsOY2nkrfyoXgTKyQwI22hGJntZXocw/4yvhBo4ZcxA+wmFGg8sj4iRVNNgsnB/1uIfEJ/LY5v16VKfM13X92njC7z9oF3X6ApL/OGnZtNo/Lj0HQBqW/tIGS/fBR87LEwCxKBcLZiAJHOHJnvsyyS16CbqKQL/NlHzREtXULbilwjuBjY4xSlOnkQA5D6z6EtF8EmZ0xZ3Vs//qQl7pBhJAZ3h/Cdbk5cezwQHyU6U9YyMS+KjX1E1pbNg0frAUqs=
sig: j3oppwYP2jphYd4+jPaFpWLca6ZEA6t8bRZNdnVhcnHEQsiyv5Mg6Hxv+vcga01XChVnl6zh9GNNtVHQwUHNAQ==
---
entry: 29
seat: anarchist
do: bid 1
prev: hd3j6bA2gBmmDjP5I99eCiknZRJ0ffGO/RpZhtY6TCk=
sig: N+MF/+KPM/uIiAOCeZPyESIPKcdZL5+UIFbc5c5vJuxFK7cmjhrEq0xdG+woySL8DWN/qUcHrQuqiVaJYNHCBw==
---
entry: 30
seat: anarchist
do: show attack=nikiforova support=bluff
prev: 5TpnUC52EOI21PVj13K6AX8Se6PGl/GOiA/EDYpb6wk=
proofs: AAAAIDUB6+rUwZ33fzLJozGLdH5t46RPLCZxgmi/jPnDR1ENAAAAICHLHM2cxIEfxVDEmtCbxv8N8AMi2aH+LJA8Y+I9AN8A
sig: LRJfJZiSxatsMPNKqtH1/1kiWFY1zD0YhcLTCVc++Qf6pxG8XRiqreA52kqyOTMql+BwzAiuMHgSzqoKqFKGCg==
---
entry: 31
seat: white
do: show firepower=0
prev: 2AZwmeS3t2lJly6CJN1rr2mVl+dCd5YtVuvStKQOOWU=
proofs: AAAAIOqwOXCX2v5RBcrLN4Wi0Vu9e2d52bhQXHJ68r9Ud/AB
sig: JgXEZw9g7bXivzs2lJHlEsULAjv1vvQeCb5VbhCidSqeKmlNxYpJuAN07kGhfhL+5AFK0MzoQgfZw1dsFz+1Ag==
---
entry: 32
seat: white
do: show morale=6
prev: Ajm6yzJiA6P/sYPqRbKoRvgDdGIdsafl1/T+5Hymecw=
proofs: AAAAILEUn2JqjL8C4kXR9WKflL56jRWM/L7LXsGtB7wGBUMC
sig: zbeDt3/5ZeAkvDhufGNUl/QnVZ6McWVsxGNViwNQ0j18CUyZ62CorAS5lyEjO9N7V+VwSKr5cCz0P8pauD8aBQ==
---
entry: 33
seat: white
do: attack huliaipole from don-republic with 8
prev: uTct66kxwy777Jiax7e/s/4ycEUFiBRcWZc+bCYu7Gg=
tokens: Xt59WkYeDIUCWLvZLgKBTfs6tm8N97Fw6uDfObiWhHw=
sealed: Cq028ZBfmOmFTz0/hb8d/GCTCtpuCzm0Vaonk84TZxh7ZIhp9NYSGkZk2KN+Sw/mJJY4pPUfJs6/7Qp+FFF5hOdwXJ7fRCBXBA==
proofs: AAAAgAqzK8HSNo7TDcj2RnCbVnvLcC7pTkmZoKw5egysK3jyAVQpQ3fYkLPmv0lpAeUyTCqE+Epz4H7EqOh+5YYItIUA37GpXSyI9hlavnLe4IpU8KPIAJSyVrUSRNts8/9KowauP6/La0rPW8w8NrJtw9trFmAX8hyYZ/7W7QOJSDe+
sig: TnCJVbAZOUypUTzWDF9urjXXPLPJKSUD/bIk349G3QOxR0X45rBInFiX+V3KW8q6SI+7pFd2UN+oqj6eEhvVCQ==
---
entry: 34
seat: new-nations
do: support attacker from kyiv with 9
prev: j+2LfeyrrErx7kU9IS9W4Qryl2oyjQiJtvZLtriEolA=
tokens: HkOmgColw8AROtJppDsUTmMyk8biyWSIroIu/OY2O0g=
sealed: 5shfML7XW5H3XIU96MLyC/+ayyXgi9KCczyHdIdoT3/F+Cn8H6rkdav4kmhPahG6bHE54zq2TsK2Hkfx4V6DkQBcIwNp53XVfA==
proofs: AAABAAJGhODbL/c9a+RuEFSABGJjcgO6oJcUQSiOBqKl2wh8BULomfHWdJKUjDjpWROc+ViRxxWGXH81SK/cqKQDFCgHvnJMGcwHYdYbE5ile7+5YnzUmse6Wlv6QnC6eaunqQ6dAeRb7FKZxgkkQEeZG4dk3mNNzlCMXJ2w2NIodJczBpdVq44BuvMu5IkqG+uawRnQCXcpWjI3vG69Ar3n1yIG0z9lBaxb9R8+4XVZOq+fbqaviDKYosmrXSaXjetmMwrN6SLtZCfIfPZOvzcU0O/EHWixJRzlCGLVULGP9xQsC4aWN1iZAgHbgAdFWa4ePTrvvr6l9k79P+dlnpEnUws=
sig: QnaiE4GeooZOVLHMtmZdDrF9JuUE1hFJ/fD0ZQS+sqOOApnewes8U8vJ7l2sXjHkiOkQ8HfGD4+GEdQOn0p5DQ==
---
entry: 35
seat: bolshevik
do: decline
prev: zc/+QNGSicTf9pazvyInlUVThdKCmOaNq+bzIa35zjs=
sig: nv0K8LKEWmxEEE2p5RhAtURm/r8YHf/DwWnvKkZP1Cb8sSfFQCw7ZCFxIEkU54k9vS14LSlj+2AphqmSN7PCAA==
---
entry: 36
seat: anarchist
do: support defender from crimea with 5
prev: XROihWQwOLuKzrpgTqEVhBr+ZNyCdXk+QAXD4u0laoM=
tokens: 9IETnqryYBQMF7cIZzb9+apoLDy3VdOVxTmoE6wX9Vg=
sealed: /QV8BAKr9gALXdyhBum36+QyPWsiDTbEEqGDMIkQE5SERPTKsv9405vNUW8wnjm3TH/HYgUMX50aNV1mmUTE4XEYmvt7Lh6z+w==
proofs: AAAAwA4+Wko1W8bgGS+Nv7hmJBTgroCGrgB//BICUw6FdrqUBvYICI0UAGDIoH8SiAMcVDJQmmwUH6Y/VQxehVZVj3kFK1ZOg9gxgPp77O/So82iWsLmpWicu9Gpj22Ga/ChAQEIBQFXgLYvpqW/W/5fl1/pkLHJ4Tq5AGoYFy66CUqABWrV/fjS1CMDVyNmZvq8JrwHJEbWzmUf5IIaa4KEjuUCkZbklplq77HPWvsGW9dkH9P97IE113tQfHqP8d59Ug==
sig: ekjqabU75+We5JtW0iAi9gQ7j6ZehB/uclW1kGqUyaZPcgc48bGtVaykKC4TBOYdt0GZ6iWY07ksgbIp9NKkBQ==
---
entry: 37
seat: anarchist
do: bid sealed
prev: 8kOqyhouNRLPjYvPf13xctiNftu6qfhY7SQTAZWKG/s=
tokens: XlUvqUoLaQT54wc8ic6WouccTTd894+FsZ2c+FZ8wRE=
sealed: C3fs9b/CJ9u7EPv0ZvRCDK6Y11vWMhn1Y/fwSBg+1LRFwmo853Z4LqkSyqKRhgmoT2NfJ5cHOUt7WYuFjxa/GYg2jZjY/4NaQw==
proofs: AAAAgAkUfQslzlyXMGnMMu7ruN8aSbnKHr9ULrMj+QhF7sZ3C91VxGYgY10f2mQnZ9fUQrIXgZs5DublF3DkZedevvQN3wtRHWMhl9avGNP4fjuq3Ina3z8acVaEbEmR88M9ngm2IkOmzxPHw0UrsFYyKVSgDq6SMUIE5MtifpThZD2h
sig: NB4Iy+VANgqMeIAIGkGp1MrA8q/HmmPDvPCIb6WrzptsrSJy7mkPwAQA2E9ss/uM5EGkFnZBe13Lxu3e2F8wCQ==
---
entry: 38
seat: new-nations
do: bid sealed
prev: 1k2SL5roxXxBbSQKee+45QHjEAa33kuul3STl7LqgO4=
tokens: 2soGXVX0bprIluZ73lH2vPmXYbiLqOeXU2LzccLblVY=
sealed: tIlJ9E6yz6h4vC8tuvC+80wc/OBELl8jsXZA6/z0pw+PuytHjQOPilkicTrOz1UdEswrIwXAZNSXnjH8P8ryS5OWAEqBXzIQ0Q==
proofs: AAAAwAyQLZUMHgYP0SeolBQjER6RPqfUshlu+QPwSEO7uOlRCZMoEtt62YVOG1I61EHV4WCJPEQlMWeEyJYxEW9pP8sMHWSdkE3sCG7JGh/LTho6MLrYu64LjJrOlMA6tN/TTAjWOhMbcrluyVUmZvmrQJs96awA72BCMTPFiQINop/jDFBZom82RGKMkiAr+7R4nxXRom9OZkhAysJG0k5ki78Co0VOzu1vn1CybFUseO1wn12+UdtIO/iK1Wr1BXAIsQ==
sig: CPAghCm611Y8OKQEx2ab0/gH0x5wvYmZU0MRr3SQbHRlzwoxGKPQf+7KZiI/KeGsZTKS3WuhP7gaUnEEhkmlBQ==
---
entry: 39
seat: white
do: bid 0
prev: rxtgym8FCapJXLRQkrqFq9AQkN5uXzuVvMbY0mn/WTs=
sig: JqaJ0C0nizdhdvKotXOLPk43DTOshKcIIdQsk43EOXtl+vARj4375DCwM9B4lkgsMbjvlQB3yaLcvL2ZS2QpCw==
---
entry: 40
seat: white
do: show attack=denikin
prev: fWjxgzow1X1Yk2Z3ifCdqJyCkYsfksNu8098b7jm0mo=
proofs: AAAAIBPMHh8yTGP4RqcowYrmLsLNeIyIAyNaROmPUNVmHEYO
sig: W5fj45ChztH86E/q3AEKd2DJLI5hX2yc3n3zMOeMLKyKR8FA5pj0vl2jV9t/CrBXiTkAV+IDdZIS6GQIPN8hCQ==
---
entry: 41
seat: new-nations
do: show support=bluff firepower=0
prev: RNW1UPZtFI0IoPoS/ocYZzohfwrhfEeGFUCW9C9b/BU=
proofs: AAAAIJbsIKZDhyUxiUqUJPOA9cHfNvSngpkxy0IeIHDqyZwIAAAAIB9bfxn37eKHXqwy2mVzTrVkuHPcw8YJ1WUuLAvquogC
sig: mmu0BdLsRKKQcPJW2ToVRktJrgj4ps/hw+wZ+I17l3SgC4OrTT/JJC6T/gJFQUxLRGX40sxMrD+/wPCuI+2FAA==
---
entry: 42
seat: anarchist
do: show support=bluff firepower=0
prev: 0pahACGbro3LtnMOf7g6ebH3xsUOBuiBbvzLUMjXUhs=
proofs: AAAAIF0+qdHbgSsPn/U2NHk4BgUt50RWpfX+6ZWn3fXGIG8EAAAAIB11jZ3tK6dsE9SH+rqnmQmS1yR8nbnBeZT0q6htcVIG
sig: cAyD1Bii018sXnrmbmRnOmvnY3Mrz17dgBuI0Q1QE+Cs/DLA55KCNLR46ss7e9NuGGfTauYaEmPSWp/Q8BQhCA==
---
entry: 43
seat: anarchist
do: retreat crimea
prev: MhMMAzMQptzmEMlHc/wFnqfa2GW3e69F2zg7TbYDPnY=
sig: zqTVhP+g41XJ1LK8bK9l71i5Q61pb8tYErEU8X4h3YsuZLxXM5MI6fEIz0lqqlxjPIRawJcf5npEjlsPoB4RCA==
---
entry: 44
seat: new-nations
do: show morale=1
prev: drdsLqfojIX8l+cAZ8uVupMePw+8u4l0L7/4PSjgxDE=
proofs: AAAAIMmuKUGhI3TroOfbWYqfBmJ6LV7POs/o2819EInbq5cC
sig: kLcDdwQuTEsyIhTgtIWWU3fInEXKk4KNSEWo9sqyIsiFXQXxwKzCbq2uF1RC+au6G10nXKb7T0Vaqi3+e1Y1AQ==
---
entry: 45
seat: new-nations
do: attack odessa from kyiv with 8
prev: Gyu8tohDxAkr6WH6SATbEF8On1bAMq+FPw+TY6EK0eo=
tokens: YrEn49dVPS4RqD1x97qJlxMG67ceEzzsad5mP9nxGmE=
sealed: FOw0CLPwbE5Xxeg+ENe5OSd7WO2aMTqIeMu1ge5gfR+cNE92udEatVji2wHae6whn3+yaBC/dhHKiDAZR8qWn9CwH66xL1RFfg==
proofs: AAAAwANCBfrJnR0yH5vnxIf9nHftdm/y/nuWv6VAHjMfRglrA6H+WEMLaqcTpHL8QjaUPq036WmTGJ9VoF2J0q2v9EoJGn2SZQHvJZE7uUblu98Zon/0RwcmV2CWR7C8rET7qw8+vtxXdrDY4LQfYOHo3SpT37wSBUSasihb0GHwEa/UCjzW2egrfTIcEKmunOl9LFqIz+k2ScAabkJ4DFC02N0HpNaGCA33FbnugijVYkCI+wO+9CjB6ByojrUrdBhQeQ==
sig: SRUWwwWjFepWHotNNAeNHIanKZLXgDao88OKOkXzcPlyUqfpSdjU1HlSGjzoiVAcGukwXZLt3QzCF7fqGlPgBw==
---
entry: 46
seat: anarchist
do: support defender from crimea with 8
prev: fK+a1LDiAHFi7yWZSFjrRfoUjiz7QIoDEE9dWxAJnIE=
tokens: kB/j3GcVIxCosWy6gYRrqhOoqET+kyz26Qoyko+y930=
sealed: 6hemG8sdLOlTXlm5p5gdzN2O5z1jtbBOnR+tnbHdGHROg6PiAFePf50a8ZUkKaMthSW2wxyaiwrcKpng0xadrdE3NqRDDsgbFA==
proofs: AAAAwAegx8vRC/1zQxjL3PJxKO2zVq/9L726iF2t/F/rag9MDVXbOIYnTafHfARu9ljfjwrTfDR3hOwKsh/ptFJ/DncHplcAUvgM5oO1Y/AY2ljdQSylama+/+0PLI3YtOyFNABi0FHS9CtDYNrHhgvuz4ta5B3QTKSXhnAPU38mS91gCCxSFgcleR0xjuwijYMpaB0mdbabqM97D+LOsYR8E6wKu4Ab7xvjDtcy55LBCledgb+l7ZDiAdiM0lNV9y5Y9w==
sig: qhEJeO10SjCVlK9kY6G/8+A5OlqZu7jB0udEexss8x7QNX/sMGgqwxaG57GeIe0bRPF2njpe25jYfx3CqGVhDA==
---
entry: 47
seat: white
do: support attacker from huliaipole with 6
prev: hs9aVqTYfqpSr8FmYujdaIYI7m6xY95pIzi76zAzEiI=
tokens: rCrdXzOpLLxMXO9uamhUeAr8pbb7+XvoGMRvFLv08W8=
sealed: 0t3dcMxWUIkCdZO9SUjOD/JubHW5VHQhOMEbaEeoAWUQyZ6yQ55KObOiCxnhIdH5wvw/Uopd46wPsLrstFepNOVpskor4dveRw==
proofs: AAAAwAGryRv358isceOUbnVtzQhoKRlmV3bs2TW2J9ZHNlEkAIhGuOv+dyiNwSDDlxnBRjn5IdB1DlhCIAP4xSs0WFwFSEZBTTCj0NIowWtuxqHq+TThXZ4fI/AGjGf645Q62AiI/y1dwhxbxDCDkSwHaMPQe7Vb/2JQQD0hQakMP347AH7Nemh0IirGPQXPpJvyQ0WArwlkzQ4aiKaSRfpdfjwGlEZ3TsiQyDK5e5NFlYnILU7mRCFJfukwAkR8eCTc3A==
sig: 3PuajrBE53lEHGx9AOv6XwunyD2V3LgdaJP31/rUgihypbn9QtyNwo/xE/DAFmETNCKSmYAbyCWE+RcLaMjVBA==
---
entry: 48
seat: white
do: bid sealed
prev: IfFBA3/Do+DeUkr39AH14JY/BLOLByjXMjYmHoFYFrU=
tokens: kkphUxVpZrxzC36MPABe065oYkSdoAL/Kfd1MBXrg2M=
sealed: DyPEPc2CUhHwfpNTkDgoctEyR6QbBOjesW+ecl6HnTuOkkxBWWiQCiuwjwxcZvj1+kevwUvR1tyoaUN7AZn0SgqwgOcKVsGJDw==
proofs: AAABAA7Pn0+1Nr5mTNxI+1WirCJAF/k72Gp3gZXsU7CRJYq8Bf5oYb9yVJf3tP+B7nUKhfX0+CN5Bw9b4kFon3KE4scEVJy4X+qtKX7GOksazyulemHIL2GTcvH3hBABuDpoFg0/tnvg0XZmOYl6k5VD4+RSdYnmBye0pnGuewT7wdsEBYyQus5HQsgYnlpfDP8iA4uJdjBMOhkzK+SkuEcQo+oKhxr9M2w3nTQKXXws4+oMVBpm6tY+w01zkFaDQMnB4wh6FyRsRHW5Y4qWe1TIBsNEY+IMmd+mwOidSeB+AvGGCs2qrwudWkjQqg4HnwOyAipUBvbGjGKf+zCwjV7XDW8=
sig: 828ntgohITL4FKehM2+cQ+OMUrb93zzxcjbgiZ+tHxPIfbp2zB/utdc2alUJ/mbV7lESV6BQD95r2aYJN9prBg==
---
entry: 49
seat: anarchist
do: bid sealed
prev: ei+E4jnmlLhD80D5iYU2WKD1JYGy32IW6Cw2yT7RpaQ=
tokens: joPmgarACwC8VruwEAQxsM8v67tWIOEzMIwcB0vFOmw=
sealed: J1jfGb60lzmT+EpUftaeapkG+Wx1ZnbSWojnLDA7D68qVqmxUyXi2koQc8ql1hI83dQOxO14vgjwz+jtTHLuLT5FhrrKNvTnFQ==
proofs: AAAAgAlfyjq+lOQ1AgiquRoD7RVRu8lzw8ywAGBb77zDCofrCWQhpEAUrxhDMRGirGk0L4oVFQbQUnMF9SDKeUJPGgYKFWdpATaVSnoeUMR6oSN2mSYHmubzsVmsPWypdkEsIAFd+Pbmm5cPZ+EWuzUZY1BlxcgC1zcxLVV0MrbuEvrK
sig: ANv60ZCy95syMVPIr/rJTOfBED2/aqql2nWVtAVcABjNinOeQoS45qF0as56WcsVzDbeneotgH0Y81zt3dfxAQ==
---
entry: 50
seat: new-nations
do: bid 1
prev: kkVhZfHbntjlspdhB1T8t4aCbhOdlCN7MotHrSRyKOc=
sig: HIjw70HmFwzSjXt+fni0oXmCZtS0+ppNENEB8w2POaHfejk0SibX4A/uoXV3w8/pzJ2qTD/g0xpGjzXoVySFDQ==
---
entry: 51
seat: new-nations
do: show attack=andranik
prev: 8I0kHdKENSl56YhPh0ZjYBEtB8Xw2R4FxSm54tyEWBg=
proofs: AAAAII4RQD92+lsSW3574FqlXY/QO6hlnTerU/2sfT1wvagH
sig: IutbcKpedQbp22sWqMrDCI+W64gbPe9gzEiKTnzSpxip7KEC9tu6Mtj+Ek7zMuiToBxzdlObArBZXX7G7ZruCw==
---
entry: 52
seat: white
do: show support=bluff firepower=3
prev: bF++2VXsWakheMxXyQLI4sl2YWhNxJX6uLos0pZq3oI=
proofs: AAAAIAc+4771bzhHkaWEYNQbQeF++HckOV9Sir5KNo+M2bkLAAAAIBYqbXQW79S7LK0VxnsYVXKdGmnwLXwuTyr9i5w1Ci4G
sig: HzUzK8E+cAgbpixZ7O2FXCpKdWmFQ9kx6gB1pOwvQzKfC6o4IfTQ42zPvI+5a8x/qbrULzhEMUz4qNjsPfOPCQ==
---
entry: 53
seat: anarchist
do: show support=makhno firepower=0
prev: FeaKZ2gBSCwJm7lhWQGc2FIAl0fS9kgFgYSQH5KsSQU=
proofs: AAAAINLa9uIn4qeZC8uaiCpJvdWC6BNTT1blAfIQ614OJaQNAAAAIPixitqwciWH62KfP9BHpjRAHQhngs8g2+PE5nadu7gP
sig: bMFHmD9v1WRuXNPzDTLFuWmDfqqrE0TZkdvAGXL2fPj/f3cuHPI5WVyYILcw1SZ3PuggSavZsthcvxkZOIenAQ==
---
entry: 54
seat: anarchist
do: lose 1 crimea
prev: MPTOEa7Hb0uLD7uLHV9uOyFRrTdYDHF8+i1C0RyYCn4=
sig: Oe7i9ujGcxjULmhYBfrc/riMJIYREcqO+koR04sGtAvZ39Yy1rdgyZxgPcGFDOID+fkaxx6G9hB9kFjrxRMvDg==
---
entry: 55
seat: white
do: morale sealed
prev: wRj3+FqLNcJkGRMl4ivqyGt8fZaPJfIYnBvaxgAqxEI=
tokens: WgHjTKQ0k0LfO+Z8tWL6muEuSJx8r7tebGdeYkIPUmc=
sealed: PNKLGu/p16h+3Zxq/KAy2XghN6/fGEFbgBG9Mp+xYRBHKpcFppHHQxVKlerfWiN8O3xQ9HsFqhYoRgg+acxivbNzv7zEDu6+Zg==
proofs: AAAAgAEXPRPWiyIBLmL3xLX+ipeAXGc81fJvwRaxd+b5iNubBSqIDdnZB7HSSjJBqwXBIgyavYRf06B2mb3ras3hn4MPKvX04AQ3IcufQiFqtJNrBiua+3rAWNZQHSnhxyqWVwiNHgQNW7o+glXZzeRE+ct8Yxz49P5yRciGEAlmgOzy
sig: NNgdYJphtllXuAYXSQG7KzWDjEmlvQ6x5ZOjmAW28rPy6SZMnPf2zcwAnAeVkgfgHjd6bvSKMgzJ0eDY3qCyBw==
---
entry: 56
seat: white
do: recruit don-republic
prev: h8NjhVKKYgFM9nGAHLgHfBnZZqYtV0HeHQYnHOE/uXI=
sig: uDxg01uvR6iM2A2qPNICojOXy5LTeKs23MyQFvhqJrORDwb1Zkb5EFnEDieSk/wMwNtMOFTeCcnoAHLfIPr5Dw==
---
entry: 57
seat: anarchist
do: waive season
prev: lxfuzxehaGF+kV8kma0EbnXb31pZ6mpG+fb0iFvM9nQ=
sig: l6GPj6RYtxPznUiG/A4PvjbOWvk7Mdw3iQR9CueQVNFY1lffR7vb9dn88uFsk/vk0VJ1NlyXJ9MmXvTYk9S9CA==
---
entry: 58
seat: anarchist
do: morale sealed
prev: z9flytZffVaXgAeTw+X2+G3ea8L9PWgMk7iRXpffAr8=
tokens: FONCVB6mKgyFw3r7g98atGlUZYlq191laxrD4L5s2ik=
sealed: EVMa9Rh8dtBiAGOO9D1VE1E2T6Mr+S4x1bPV1gAXgMyMXFThuJ5wmNV5ud/hxoFVJVQcjlZBaAc4L1X5mdgCUUyYh0KH3hPkng==
proofs: AAAAgA5G9OiIoAIelb5gb8WHYkVwcheIp4+zf1kiMYZ82jF4B/1W+4aU8ggCGbRVcCCuIcn625k5MWc1WTFahS9b2FABEs6P/CS2Zul/j+Jt6Ewq1f6SBwEctH8lt8mWFlJUBg0js3rAMRmGIipcJdNFivoTAZWF3FPozYVPse8OArXk
sig: 2gssn4fIhuz2hlnZhHOvGNM6+7qF6XxMqVQtDPdo2CPyoUjWfYPSmHXG4KTA+raE6djAuD4ZGp7QLR0jziU/Aw==
---
entry: 59
seat: anarchist
do: move 2 from odessa to crimea
prev: UCe2kRxMdYERueV0ZX1w5m+ocO9d2XbWm/w5gDwhdqA=
sig: rB3Xk8xWvfO/rh1X+metu0d+Q50LwSsDlyUZJ0XGNpjOBsAyG6Z/Y8qdw1zv85koF7pAwivKuouONuJ9EbhzDw==
---
entry: 60
seat: bolshevik
do: morale sealed
prev: QdALa5HE5DpAMs4Mzm6+GM7E8aNDN4wc4uZf91INkUA=
tokens: TP82Uua9+9MiF4lykUdFcWIYESCTQhKPcqG3C6CCKwE=
sealed: 4BLhjjDzExj7YyohiSlCQ/WjhMuKfzp14REMiBf197N8o+KNTicfvc8hxqI5qQNuaOk8LHT3cvO6foHXQ4aABZOvwBjA+xlvCw==
proofs: AAAAgAOo7HvsdGC8m2J1vId5aWZJNNrVMdnA2U9UoxZ15q6cBPQOOYx6U8u2sqNF8Il53Vot5Y6M14yYt2nVTvM3R50L7XzBvuQ7xQOYzJbpRGnqcK15s/4dsld2aJf+8rovwwRY3vFowbG7PkSHMX/Xy1bMl38jb70rpgKBoNhiVBGU
sig: mt8g7r+vuIPEfP3HWeYybFXxC6R7WGmUH/6o6/Y8NqWCdVjxe875Xy9moO4eUfq3wtlKMgTTs6X0a0zKDXhTAQ==
---
entry: 61
seat: bolshevik
do: attack kyiv from kharkiv with 6
prev: at4W6sETiqwqQD0+fwfYor7bI8Ci0YZr13Y5JPULrxI=
tokens: wppSJzh0ZmJUgH0atfA1FwDvy3D5bdlPRtEg7LFRrEM=
sealed: BMZKe9/GBhLEmlc2f6RCYYnjswwI1Q2y7fiuLjUJBlJsVW4xtMoP1386YGEhdzP0QN8in0im4vuoCK2AtLHO7oumekmhhVgW4g==
proofs: AAAAwAb+x8lYwaNjdWlwP+FIDUQPmjQXNFPQQVjCN13astIJBlZB39K593aFF1FsZZzUt2mbBSt/3ZdB8t3WKyc46GwC1ItgpUR9gW99ZvI56Pgeorz4g63l9yUONkn5rMGtEQ9Wx0JNV3tYQHRkI1DxjoI+72JpuCRdyoEpSva273oJBKO4aIyHfjuUPCKHeRW6dQRhN1N1Fxe906zOluNCDUMJyl2A0lSsBnr49OSm9DQTlDqsHN8bJWLSrGNfbbVaeQ==
sig: Qj/7x+iegt+M3pB2vY6dRyxDxroF/kR38HmAwLCm4yMgPCX5gWd5FSg897ivNvzgdQsYRNfkC4AcVkkjdRK9Bw==
---
entry: 62
seat: bolshevik
do: support attacker from smolensk with 1
prev: f20aeY00m9XCHKzSpBZSbBOsJ6tPrXkZmck9sQFqX3I=
tokens: WnrGzIXLVxLj6Z2/Qr2tbPWpaCCLD0VCsP8NK6NR4xs=
sealed: vH69rpD4r+6dLtPVQ3CuRCVXS5HQUZnY0O2w0Rhd/NHRjQMXsRWGrv2L74eH83HL2hm69tS7eRLzgiXoj0PrUugUWgNpwB8WUw==
proofs: AAACoAd8OddhSY1ZF5LsxPewwUmsyTuUbKHa4f0NPLr36Rq3Bd0ByLtbODYUtdN8alcyr+AfhzqGkEwJsSWeRRF+tooIp12MaGuMK/IpQTleVkV3YPPAl9tO8YEb0TmFHtRGEgNw6KkXyw/YnqOGo+Zs3eTZ5DVp8lMuofsysP9wZ1fEBcGHmg6AzXT7PrFEkVhLcMVkSetkBOG+5crmfl1DgAkP5IhWGlinRyGyPX46j4+nvOtR5icrrTEMD6kLrpjPNAZJHKEizQwK9x6idSJQZMonVaowAUYf5YFYl//dMRD6Aln6yZhAEPDE7+EnNrETui0TPsbxH+uqt4itpJAy4cUBZJXifNTVeU9/WSgNuNOfwMLXfO4UrDz3q5Cq+bIkzAkOkXHretNRAZT25ESB/vcX7P9mz0/HrZ16VmT5wN+cBOOu/ud0g5q9VxL9XkiUuH6RS5/SbYP38YqeyWOW57QG25HayEP5r0R57BTpUvIT6HB74apvT1en+BjdZWLy8wpgXAJCdFvcOhmiD/9JGwIcMUerJ6yUxXgKivYOvTB5AV/2LIkQN5qpqXUXraljsHfF8f2I200hgoCnUV8P270PSMJkpQmyQRbIzulwas+4nSZFd/X0sK0bsIzsx5yq7Q5zC7bzkQ59QXlKNhOlG7usPMwRgjBGIZXcgOtDqPcRAtwEIt7U45Eu1+SlDSmeuD6+J67ZeKcqd/yAP56GipYAKEQjOpuOdgxXBR2UJCQ+UcA5xRrAVokx9GnunX81OQoMcS8VXf0rI1m1YVU7lcssyiKPa6ug/pitKCbsIWJZBO0TYfoxfTWS/ixml978AkRLF4ip1tg0qv/2h+34lZUEZMSMmhJWoq5kYwO39rhhm+3V1vD6nMAYRg8jSLJXqw==
sig: s2uFQ0lwJjArlqzRrgqWH+KUibkKUj78jb1xw/N0Q2G8CPW0GBSlf1vK8B5FSC5io2M0j5CEJfZQXktYis9sDg==
---
entry: 63
seat: new-nations
do: decline
prev: LBdFUD3rPSxyFnhusuSyliYF4/1oLJBLt36vFw4EFfc=
sig: 35aC0tjgjnqHEzhbPf3Z+JxR6js7rCvPOOKHHt+D4egnON1CQ7FY1dq3FSmggo0E8Nc/KkPsTITgTj8EdGz3Bg==
---
entry: 64
seat: white
do: support defender from huliaipole with 7
prev: 1sdHOgN8zqiLfJ//qdI+yn7efGLXVgjPEnLvqW3k9Ng=
tokens: mD02g+sTqmuA7FsrNA1+MwZZogVdy+3A7C41TJsxUyM=
sealed: dLoVawMkRA/Bnimy+K3yEtaQ8BPxzM0M8HA+FXdYHVVd3BMwotUBjGHhUXO57KM/SpLPA1yJwtF38VdcLAWdzYgsLXJgHtTqSQ==
proofs: AAAAwAAjg45jk5YGDuk7KFfYD/SVpXzP/F+qs4Z+MiKK7dOsC48qWHi0iOXFOah15ixnB0iiY4eJdp3vTA0I1X079U8JHGHw0H5A00dq/YBW8OhwxmADqdaPgT/n1kW30o0nqwJ4DvKbGqKCLQQpOaYqiCOIBL8PZfsye2Dpk0WRqjqWD19yFJzsZgv87oMgM90InzxRAYaF2IpBsxX8e8YGbL0Aw8D12PlCL1UwPOc+ig8kDNfHBoQ6l49MdEc7iSS2Dw==
sig: N4TDtvQ84SZWuat+o0qt/z0IM51WFQL3A6FxG8IbkqB+omgtLwlo8I02H0UK/PDAWgF8zkcto3sHmt08fYlXBg==
---
entry: 65
seat: white
do: bid sealed
prev: gNC++EVNCmW9VSk2xBpHurmrBtlS1do5oCuyeM+tP8E=
tokens: LoQ3K9J1/x0dcSC11QvjtFUElZqaYwEuBDcky9xQwB8=
sealed: PD7k5M6FiOwdDGSWGUOue54fvFrkCGBTURd18ASMUDAaqsPAyyTGI2i8/HW8ATUhbGij+KOJJoV6q4vQe72G0j8ozKVBE23F+Q==
proofs: AAABAA/F9roRUeyw/TwSG7i+wi+Q+M/tLXtFHEUMoL6PfjfZBGx3/hzTkFemzarFy4brZrSs0FONGYpyZwf/L+jNcMENksAUeTDP3SKkVty3bhMpw7oTRabDYIb5eu4epWhjbAmKu/linbme84Lu8g53ZTLKsdqP3HsfapJPlp2h1DrqCY5WKinRDMOi/rrPKqmWAD5r7eZG+1XBw+M7bhIGVrcBukIaVI92f2Av5GMHXcha+yyCjiyPLzqqivV0iErQmARQYRd3T3DdMt3Geu5fMYFkBm1eQH/bZUg9TEVgckS0DtNsZ06p5RmwSPty2aXL0d+8EOV+5d7e6axp2vVvils=
sig: WEViLY8G/eszyRJKKwL+dZPxkdYIiZezEZ+K5XIKPoqVzlOxegtE7v1spDSg6DYKFiqpwEii10zeXgJ3VPCiDA==
---
entry: 66
seat: new-nations
do: bid sealed
prev: l1ha8O46VxA0xB/uyEAn/ruK8DiYe/eXlWTn2l1aodo=
tokens: IkrtjNwUbwm8wjN/xRv3RJblKhHQscTbIwHkiOfh5VQ=
sealed: weR7wB6zuPh60BqI1Hn6MvgRinlJ9WynZOH+aZKIi52WQhMRd6SO9+605SK186PFkC6tP3nhWCZI5Z9KLSZgjXT4anwkLEeBwg==
proofs: AAABAAJs46Ga77MBWnJ+pK/afGj4i8cA5tAiJ1sQrEP65bbiAgJMOiKyHYSAlkgwdUHGmlr4RWqh4+XFtcaunddkraUCyLZ7zORwKTJwvrBPIQeFzGi7midqAHWrJacM8Sb4zARsGJFkz2LcdqYdimijE+ZK2eHCY61Hq5kP5pyjy/14AcJURWtjCMJ0Ih2IpIvSfB8xepWSrXlAFrcI5qU4KjgCXn9+JdC/VLCb5OJeYMXVol2FPTGkGQQKSLasf+OGJg8xbC2EoPICbar5Bazoe7s2/JYQSNWlpdUHIGHW9+YHA2ayQ6ikErkqXB/BUmHX1IjaxPyNJq3YvweNn3O53PE=
sig: S9RriWIlQhtaUMYPLRPcW7b3c1Tfh7zcgIm0ahR2wUK/LqN0jWEd2H08FmKF5ZJvZQy9zyCy3FYANG4S3LM7Dg==
---
entry: 67
seat: bolshevik
do: bid 0
prev: EtE0WI7sjBedTuzfo3nYBCbn52+5wXf46dVC7J7EIPg=
sig: q5fl8lJ3mKawDt90CX+rTQUlnEHYDv/STQQdxJ7UNzKoag6ZQsdFOe12cc5LHMhPr2fq3wO1iRDBNrdN9vSYAw==
---
entry: 68
seat: bolshevik
do: show attack=kamenev support=bluff
prev: m4IFC1n3C070iloZne08QlU38ar3AM+f0SfZxIovO+8=
proofs: AAAAIANOBcdfwVdqvkaYLvTvl5r0/kPakwv+/mlM8rnuoEoJAAAAIK0tNfkUqMFH4kIxqVGtjmMi4tg+FS+Lvk0BrwZhjMMA
sig: rLXWDIwyhGDOSSF17LKodBZHTVTkWmL3tsDs5mNU1n68Ae8s72lep6b7P+93DTmPhg3ZdacB3Q0/FbJj9XtxDg==
---
entry: 69
seat: white
do: show support=denikin firepower=0
prev: IgToH0roat0tENl54XA3mk4Q80lfGdy912v1pMJKUX4=
proofs: AAAAIGUMpQjp9w/pyVPT70VFdoPvGqIBJcReRuD1o2YnU04JAAAAIGIV/slNaiU6NwqywmIlfpc4PUfXHJa9j8/nKkD0FlwI
sig: J/76NbDivCRbc40WhZoeWQCcYJsbguj7Zcbp/eOGhaSoJEipgZqNSHDnHC27j1bhlM1De1IBLohrecqKyO4XDw==
---
entry: 70
seat: new-nations
do: show firepower=1
prev: v3mKbbkK43QW3lnjKs1knnepejNWn+MNv3fUKmvwx6c=
proofs: AAAAIFKfE9l0lY24jqmzXeDnjSebhLfXNQ06bqiImmsMbJkM
sig: xf4D1y1tjGN+3Db2B6UZX+qe1ZvYtQn/SegmDG5c/TB7U26YFniHvamzjEqbkWMnoETFzsxzJCBbID/G+dZfCg==
---
entry: 71
seat: bolshevik
do: retreat smolensk
prev: aP3enylNYKOnEHEtOe0Aeo+mEeQ4YprKy7Un2BIYv3o=
sig: 554AWzZPtszj8iYWB2w5EklInDDcIOdExmYjTS6zZoRznXsScits/eUueHAbaTG3qu0oyqjxrESO6k7ki1xnBg==
---
entry: 72
seat: new-nations
do: morale sealed
prev: QeXmhfh7vLKNht5KFnP3ZKJ0dYJRgMBoycuPn6k/oJ8=
tokens: 3D0NnVYILGVaqNThT8E2Od7mPXdudzv2URXhZAlEuSY=
sealed: vGgMpUlBo5s89rxS01Z7ZKpeEWvF80hZEpFOcXdvTH1MFJT+QlGtizWxg0Ctu9agmGVEoEfVEExVJ2HzYuT1p1VyKTtivYjxdQ==
proofs: AAAAgA6b/SOWvJAoVUlQmtOYI1/tN7G6Gk+xhteeskwZebhpCbIIN9MxFfZl/MyZ/WoFbCZ4e84bbwETCmdHrRBg7DEIkvOj4zUdk+UZLkC20lBINpWtmU4y4qZiXlOp6Ghq7wtwE5BXpnpeKRH76nYAKN7Z/CzxLULr0M98FWxDkA8h
sig: ag7lHN3Gsg8z5qDwLKPxPGmREX+LhNi6G+AaiHAt8y6SlKdYmEQ456fLTzE47sFGzop7GKk5yX1RddHjHy2lDg==
---
entry: 73
seat: new-nations
do: attack odessa from kyiv with 7
prev: JYlVD/YOhcbDiLZw/lXZWzv3s0/wesFCLUZt+4DZHD8=
tokens: /AprzUSIMWVXntbkyQjPpl82vW8CGHKwD6uTu/v1Hlw=
sealed: RERPMyG7InXEzqmWpzVQOZMysgSxIX21oLuI9xjwA+1yDp3ez1dDWfOFmBln2yFv2ytyrJnI1S/Tz8HuCnHhPhI4HZdaTpHOgA==
proofs: AAAAwAseNCyRs/7eSRapk6usTtJwj5JntGknJpVV04728tqRBx1/M1QoiuvkyOS5r2rmYwffaCIyDv9bUdLqVDp2zRMIb5ozDm7orUvzkUEBXytdkSKnazSErQlrPb8c854EgwPBnxQKE7ZhPAytzzMBrsNRBS9CbqOB1/pmv2ZuYic7BVFsXAvzUEqcAWx4vtQvGGCug35e6eW7jyElxX/eSl0DDYWdNNOJr6osxz9KRL9numvYWjiktC2mOqr8MNu0qw==
sig: EuSjMZZrlnZg4nC5CtvyK/XPLEzcebNAZWw4iFruMenKu2YdmAncHS2ZRkaoerbWC9heV3xODxbYlkphQuQzBQ==
---
entry: 74
seat: white
do: decline
prev: +msbnBwOmnpeN5Cg+nQfkteaLudpth20BaUe1S2F7cI=
sig: UqwyVY7nV6cAhzY/ZbFiIcXs++7SF85KsP+eQh6fcStxQp19BIqq9tQd2551o3Hpewr1PzBJ9FGv0gwYMKMIDg==
---
entry: 75
seat: anarchist
do: decline
prev: 5hcqpbEMDZzBIpixpG88J1NmfzLMhYeSq6TtER5b9W0=
sig: HRbaGbeuhJSDy3NPE3hyvZEah4kSDtYWLm9cdc0D/xMT5fZfAGNWkfNSzZ7DS/aCIQ4OQO3znEggGgT4BAiFBw==
---
entry: 76
seat: anarchist
do: bid sealed
prev: SpEqS+Wv6IdOajBr9r+tPk77nm+Wc7ReupqFfvFAv9Q=
tokens: mPe8EjrBE7oYTXsc9dtY7z8skHKQKPhh8PPYYRT08SU=
sealed: AHU6ixg4WPd8nAYOyvH8ykBlJ8GvcTxCFYRbibbPtI54+CIct3YCS2d8oKw7A9Ko6kjdOFKQJxgvtU6zuatT/9O5+oSP9pFk4A==
proofs: AAAAgAfTZJOqxrHzkwAJ0O1Cm2yUaG30cR6sPjDteXl1odUFB2FMEUNguhyDEUpGdh40NTifhNCDyfgYqJ6vAbhOYdkDyIAlvwqVARQOHpjg9mjdb5ZFcnCYbaC0CNOlorx3Ogh5a+jzFrSghjbHC7yvg5SP0PCQcn1x/X4akIqiekZY
sig: WonKBuHEXTn32qxXlJ5caOISdtCdwmxLKxvOIFrpu8at2TOwYRFBCWhyDN7mFcRnN5NquLYL+l4ODrAFu0+1DA==
---
entry: 77
seat: new-nations
do: bid 0
prev: x2ghKOyah4PRLSdsbwegjxVZhwcjOQ/z7di57N9bUrk=
sig: b3+aeUCVbJCwrceB1QxUbXJp1AwgXZEOLNt5jtu7qNH/y4yOf5myarYEqMVQiF8c7T9xy9qatcPRknlWcatdCw==
---
entry: 78
seat: new-nations
do: show attack=andranik
prev: Qq+8aGildUZxNGEFo5oKV4POfxx9WEwBddtqYJIQIWs=
proofs: AAAAIGb7b78AtQOpLMYD/4c7GvTylNFD4j6EXOGBYNEUnYQA
sig: NqaR1GItUjDkFm83VbI1GJH9iOfIjClq6YVIDliY8TXOcy3IsSv4h16j4nrI7LO6a1kKOrRbJY4TKyHGD+d2AQ==
---
entry: 79
seat: anarchist
do: show firepower=0
prev: RGGna+XSWaEBw3tJ0B3b0hyjMk8QBv+5mlsCXz+zqKE=
proofs: AAAAIM7kKTQlsT4yDH/g4P91IBSMYmubUcdrlaMaXmxhKd0N
sig: 2bJmv/TOEo+noQjx8uSrXG7koQOL/N/VwP8kLfpwd4CnXz2uPCMFi8/8bhAvtyPQ7SsreKhQfFlShof9bfw+Bw==
---
entry: 80
seat: white
do: show morale=10
prev: 16rtZ3iGRmz/pughI/Y30lCaV/vUDM28jrAn8FvEOdc=
proofs: AAAAIP5sFSXBlQrI+eo81zHhHkGAZNIA3I2tv8BTw/hketEI
sig: ME6UrR+SgdRKgwtWXFJUroE1uuUkTyGJvqh6wDsQWuea01L3mVbkegmq2kR0/qYMlA/tSdaMz60XaPLyfl+UBw==
---
entry: 81
seat: white
do: waive season
prev: y4dxZFyx9GE1/ot4c3rw98xnpWOv7wFmkGsJHflaCO8=
sig: Fmm1dADjjnx5YVMdxfH1R23JHQ/TNwfFaTznqSPgIs3D2UnM2sGj8RWLUAVvnekw8n6I5BJMnA9GdzHfRjsmDA==
---
entry: 82
seat: white
do: recruit don-republic
prev: WpEFtTtj6PFulAccM5Ht8F0D9XKeLw5qWTjbNb3X06w=
sig: GWwnm58TbIb3R4CYixK4bRZt02Gl202PM+xDmfOgy/TBTHBOINktqn4xqCq5uzyTUxsOYCiPsZEdiwjPhC9SDw==
---
entry: 83
seat: anarchist
do: show morale=8
prev: 263zqyRr80mo6svYAUa0H/OFPWO2ilcyY8/VrTEfJQ0=
proofs: AAAAIJGIOe0T3tpT2cE2wJ/VH3D+s9L42rQ6P2WszY+IVO0G
sig: tminS8vmbi/xBZDsjZemX83KfR3apqRIrDGI2xNk6UMXsfQZBVPmWlkWWf4iOTtn3Sf4uu5pAimNpJPu4cLaCw==
---
entry: 84
seat: anarchist
do: attack odessa from crimea with 10
prev: I50xz6AaQhcRssRAMsVq5WLTINWHwM1hXu55Q2XMPNs=
tokens: tEQvAAW7uMv5Vy3j5cAp6tBXTZ1ISLHQZoEUesnyrxg=
sealed: Th1FUO6AnvlreJhdR/WQHWCH+C/IzqfYPjGR9kBqwywUaHLVXA6Nh0SpPLg2iJzjE46d2NNYRe73q4qXZiX755YBK/Ctz3ly3A==
proofs: AAAAQABFZlitrUhF4P5K9GtO7pjz/wq3isdoD/P9f1eAX5QxBhP3BfZCjY/Q/YrjJqnVB1g1DyUrv//6b3MUpzgDpPk=
sig: 2Mcaqwc+vuzrUDJjQp0vgtz/fgtn/q94JZVb5vcOpHw/AU4KqYY8jm+AKULTFm+JB4IypOSyjUsoR9iFaFsLDQ==
---
entry: 85
seat: new-nations
do: support defender from kyiv with 1
prev: Gmuesobt8WwPAEm0lkX7aCtFVgRQ2AfKyM2dqAdxLVY=
tokens: auB5w3eFluyu2Am8/kloREPd2/GUPNTLKmc78Qs8KGw=
sealed: GiHDSA3U+qtd2rnPWxACpbO7qc4BglJR9Av9QhADzFarGDJ5fxBQp6g2hjLXRkgoQZISoTwtYQ2nKqfKfCmGyEbNC0eZBVLPFg==
proofs: AAABAAf8SVEYdGnYuDA8kLx9JIZU3dE9PvYbubEN1KUIrMKvA+8vAGbWk1NiQ524Xd3kXn7NtiIvGtPKB/JL2FfZBxMIznIt3094UZZkS/vU/upCDC1KyuVT01m+yMacG95W0Ag+GvGUA9K3Ht88B8NjaVlPqu7T2y6ySPJijsqrzypRAQOvpiguF9NJyAJGYRthEfbtH+vqkbEJT45wu+/VbXcK1gTD4dIQTC49PswvFqGLmsZDqS4Xzxd0Mxt1+cZ/9Qh4TuVav83JYwPMF1J2mXNXjpV8R/bpbKU+z+WCfkTID4JENLimHZf9MvlPo90QKJQiBdSB51ZY4kfQ7odIzNQ=
sig: OityJgB3y3m2B/sVe2s5WCTqXLLLpIq/eHsPG7nky5iDkIFC+9okFwrOv5PJioiHzib/wSu8W9WfYzmhoT/AAw==
---
entry: 86
seat: new-nations
do: bid sealed
prev: 7BTdWdq4DxiXqb0QV1JH6oF27e3hwepdtuvHupVpfUY=
tokens: PseN3KmaKnnMClnewZs0/hcvp0SAcXBjwvtLEC/Xqwo=
sealed: EfiVqRqTT1vt5uSKR89fiZ1df/RhQoQFe9HuiiTlRmJD48ugkohf9c0GlLnM4Wl8AKBEwOtWojl34yAJkAmUGkmZKVqik2vrSA==
proofs: AAAAwAObvcvmjEJB8OXoNsjgjt5/TlhhWCXZVFRzyHr42ZrGBUtoBX+DIbbxEVhY4BKrZcpBqh7eosyhDT1Iz72qSM8NRhdCoxnFopGxTiB65c2/qcHdCuDNauCj36O3RYC6igoUd2ZQWMNIntelXNz35LQ9/H7Hw2N+NYv6C1+K01e8AX0izFZMleleziuT1so3CMJb8LTlGk5jM4DWnU2+alkALEAEGdPpP2z/uzKP/Mp7u0AsUL2OZx5ECU++vGLRvA==
sig: K5Ewq0xZiEWeuylHVmgh5WaKqeCviIT3uZibIhF3mCm6rxBID8Bx9CQ8avtQBqtg7op1UzaS3e3jHzq3g6SKDw==
---
entry: 87
seat: anarchist
do: bid 1
prev: momboDFvmmG2Pu9/EMRQqjFRcomYLmE3RiAfaHiT6lo=
sig: 7qnqXShr4EMOZNJl8lHDrGLQqFpT4OcbQHHXX9pavNeoEqmWWWufEd8Z1647CR3rV1QDDz3tnoNzfpim5Ya2Aw==
---
entry: 88
seat: new-nations
do: show support=petliura firepower=2
prev: y360el/N6A+G0uFJqNXxuArW+ZVqMf2+sfMDmBrA8Ww=
proofs: AAAAIG8AmoUt+3VqtOueQ6vchHE4mBNgXS5Y0NkJS6Jne3gKAAAAIJGVKLtkR6fLHvl227Z/5Mxzqh0MAuTk2ewlu9ZEmO4N
sig: l6u1heZeyy+DxoO4KH8miPj7wJsoM7ldTheDxqpDe9LteGHMLefLf4dFqT0J+5KqkzCs665L9sULA754QyVmAQ==
---
entry: 89
seat: new-nations
do: lose 3 odessa
prev: ML6Q5mzF2gce96HgMWz0dhE31YwBV4xtMfH2eNl0/IU=
sig: HOMWeHusR4RITXE66362hXTKq8Gt78rzVE+1yk3j+Duy4z4fyRealsflaHoaQCSAV5O6eVW8BntJ/l/6XprqBQ==
---
entry: 90
seat: bolshevik
do: show morale=7
prev: kcW43F0tUXiP5MYBS5bEqRT50gur9qEEBqzGihB/P1U=
proofs: AAAAIO1b5KfnnSxsvxhVUQdM9gZKlaisHg4CMTlHzZSz628K
sig: sVriHuOl+QLf0QvzfcvojQvuvHjZULJ7hbqgDMiOrLhZdmHGPpZoF3EnEPywuP/3JvB6P7Je/jX98aiSGOQ7BA==
---
entry: 91
seat: bolshevik
do: attack kyiv from smolensk with 4
prev: dgBlSKB8cg2e/11bBoID1jFBlDsWb7T+1LPKgt5c78Q=
tokens: NHqGgpd2fvv1QMbH296FsGRDOmqa88+iSWR96xXLcSI=
sealed: ctcAV6eDTVdrDjkJmxJJrP5IuY56q1pLN7hNCViYgYppXWKjg0NBzRJ502mx71KbiM2AYlVTQGh2gXO9d3cnDWjoo7cwp4UZJw==
proofs: AAAAwA/iPSEhVaH3TKM6DRwGsF6hNboBrgw/cTwincdrkWEyA0SbLp2ICS72HMgecOTG41NpSnXCmf3M35tFRFD2D/gGE5i8oPW//QwAX6aaxS59ozPhoOCwlUJjW397C9bUIArLm5wdVyTJZm2FWnlhMLIv9ICbwWfTu5Y+CAq8MDwDApNgHiWriK8ZAjGSnZZS5ylxkgv5cTQa7vhJmAMWnvkF+Zjuzs/8nYfhzEe38rGiaO3i0Qqyd1ody6ob1OUiqA==
sig: +23hnK7rhEDtriNMBzDqBMzzgtNxP1rzn2mJkRXIe8Txkjd3D//NFZnbozi8e/LLSTcQb8RUBzwb4ozLB5MsBA==
---
entry: 92
seat: bolshevik
do: decline
prev: 0cklPNOSQBkuF++p0WvtRlxuruPOnEn3kERJLicv+UM=
sig: XJvhcBdWB8rEe7kG2ybQ5Q4RpOJIujeEfHnXjo3W6/0/FFHRN7nE9YcTMnatXqyPNJrbaw5L9RFooEhPOMw7Dg==
---
entry: 93
seat: new-nations
do: decline
prev: sqebf95uw1yVa5DFCPWihWijchyX0Zg2nyjoVIIk9ZE=
sig: 0pXjf1sMCaKjGpyzFZ7jAOX2rcypeCFcbu8+wCGFdzZYiwoStZKpN1dG5PiYAMfn7XEVrgDkbQjQkaxXkPycCQ==
---
entry: 94
seat: bolshevik
do: bid 3 with 1 train
prev: MuGN/BHY862b7dXMt6pnulmf+MCr8ZQpDGKtjttM6x4=
sig: sAkBg3rMb45Z74iX0x6Ldm3v8SqxG2lZ9fCy/Dai2R8Tj2VL4RZZDjSLN6Ghfmjmb+3WrLEBPGonLn05Dby+Cw==
---
entry: 95
seat: bolshevik
do: show attack=trotsky
prev: gMosHjb2RhGPdwD2emh5gRhjUVTybVF8LRGr5la4VLg=
proofs: AAAAIGguur4EzOYK+7/lGFGnYxRUj3HWut4bBLIOpotOEL4K
sig: 0c3PRD1nfdevaj5SN2sU9Odk/ItWKqQoaWtVL27YS0ce7lBeZ0nDbuVoxqmUjIFdLUkE+nadLSN+idn3QSuhDg==
---
entry: 96
seat: new-nations
do: show morale=9
prev: G6f5htliABAJp723GCywor8X08xAKn6/TIPkkXVVHzI=
proofs: AAAAIImB25zcdpWfF2ZuusvURyZ6ID7muYUboKrxTStktHQD
sig: j0hmg5fQg0BFGlqNJ0M+30/A2zFWp1awcnXyH1oNTnoUbNslOWxLHmkzebtblisGnqGe+xYe7AWrCEocxYR7AA==
---
entry: 97
seat: new-nations
do: recruit astrakhan
prev: /4eWuswODqD+QaUf2gkTaHfk8A7j044BV+jnhWs5sUA=
sig: VYY/E2sHoiHT8bjHwUut0P3hg+DcWTk8fUruue2UVy91j16W0iGrjX1JhjwT0J80+3310hMBI7XOYYf+L8uhAA==
---
entry: 98
seat: white
do: attack crimea from kuban with 6
prev: TrP6zvS0NWVBS5LGeeVocIfjepWj8k0iVg6iBWJY1dE=
tokens: 0MOj41AdBMKxJttYChRDCNYR4DlqEvlycBhCaRrKOHE=
sealed: 66N77aJ1MGSgEfpNPdCBxmrWINRxagwT7g4R2dkE/qL3T7R1F5zTFg+w4/gJKhKw/KprlH0WjUoQ9VJs4O5E+JsGukDHwLGcOQ==
proofs: AAAAgAQ9kXEejr67MZrsyyyRL/75rdW6fdMqHxElG6iZ6aNJDxzhH+4WqEWgRLaoC9gUbE4Z+X8q2M6jZT/h/9H6nAQH/Q9H04cZfv4cUI3Hp3y9Xg5zbJePMDZ1Z/ZT53bNqw/93mSgJPSCxPmmMb4VPEQkLhO9L1t8Ik7xzAWW/pzU
sig: EbXQMCFbRdH1SaVfKYR4iE77gRMVEQvAJFOODOfRPe6GxJpT8uEeIrKd88t2FECcry6VtU8KmL0yGXqDsh0sAg==
---
entry: 99
seat: white
do: decline
prev: 1MLPeDLQOBRZpl4qEPYTgREuJIrFb7sca/uJ+kXyf6U=
sig: dyKlMd3ZX0NLNIgWToTG2yO0n3NFaV5V2EX9Dqebc0KfY8wgsiNZJvUODb98oFjOuoyTEZI2ngb3pbNBsQeLCg==
---
entry: 100
seat: anarchist
do: support defender from odessa with 8
prev: l4MdfFkscQHjv+CeZMCDdVCdjqcoQDC5i7HrcQRmdls=
tokens: ajpp6E7kaDc0kkTno0xZcHEhyYdG8mPO4To88Klnp2Y=
sealed: 8LlGLgWzGE7pT2CU43MuDPR5iyeDVROAnuIxYBsTHu9wDwCxkphhT00QvJlM5i113DFh9FSxfJlykeScXr5J0ahx3/wofxb6Hg==
proofs: AAAAwAYgws/c1kQcuTiz7+1bvDRYfLH0LzVA8EylrVs7JNc1DMX2CG2MZeHP9wUBbJ+jAXgLvshFy+JMC8XPFg0AvN4J2AWwGoa1VtyP+TJQfxhaROzmLP211bcf6N0LiPrHNw8hhvEoKeKQ95HFYNd9J1M5zNESURJDq3oqKF4hivQdC4UJCQTH/wI0R/0Er68jy5BUjIQTpDLzk25FeUnt/4gMlLAgUPxsjyBbMd4ImiMmgdaKIqzxFZAmYSdIYhSiVg==
sig: rB5OhcRC8KJKAeCUjBvYYJeTB9GSRFClpqd09VBM727Z1Bwf+w/QpMM5ojxBvXupZs3EHxhSD3l/vcnMokXNCQ==
---
entry: 101
seat: white
do: bid 3
prev: qauxU359E6gTaWeI7biWRvgHmd/3ZfizQmngIt+pVfQ=
sig: xmlceBzR9BrkSBvgYzgdmA0d0DulSSS59WcOmtPh5g4UPrgKvWipW2ed6Sh/HzdBNNWccNMXm0iwzc5l1y2aDg==
---
entry: 102
seat: white
do: show attack=kutepov
prev: wTUUZGDS9jPghGOpGWW4Q3lCJlHwB13/WdZQ6XDqSSU=
proofs: AAAAIA8yU3K//Z/ejYh29rebZCYfUHpuGd0e7i0SC5xjzEIG
sig: ArYHdIYUpjQvu6y93xmE6yjbgdn7hvo9619ZZ1nGMichIwFmdfcGGrO1REmI2GAsMBVJCA4L0wAlvwlnHlylCA==
---
entry: 103
seat: anarchist
do: show support=nikiforova
prev: m7M8rJvyN4BgydntvPVc6hd6u7O7DXBQLgEW8wSPRGY=
proofs: AAAAIK0GhelVuAEpRBOvUP3x//FIHesCaCxsGcIT6RU7Kj8A
sig: PvWsIXJisZD9Fjai0h3/J0AiRKOPXQ6MGsrnc7/DQr7K6d+8oXZwKC/sSVgQSIwjq/QAorbMB0o18wdVhom9BQ==
---
entry: 104
seat: anarchist
do: lose 4 odessa
prev: M34uIN+RW3QFb6v/ebsrmyYhUzPNdqbgVb2hxZS32sY=
sig: LosPC8HpWPm8CCZ6Y9BcPkkWF9mIHB7CnKzcurkXfB+HILqZ1D/qiThYq0dfA73OvQrMiyJNamnn/QS0dqGPAg==
---
entry: 105
seat: new-nations
do: recruit astrakhan
prev: XO+C0sCTUSxLOlOiQB+LcwXXJb5B14GW4P3VgVtT2nc=
sig: h2UVC2zt5GrClPAf2ko9nMmIYyREJEO29dtAzBPHKwctLfIMpCBw9sEwQ/KeZshb5AcWKGdp2i+8SN8CPDz+Ag==
---
entry: 106
seat: anarchist
do: waive season
prev: 1cDRTf3sely3HAvnLQoenXqqj7YL3pi7nOj/nZadkoQ=
sig: H56jWftv+o6UWBy6tOJJZPmrrr4VfOQ0X2Y1zPt8gUOLcFi6qPq4gvF90LY152/0tCVJIgttclNWRSqz7oyBAQ==
---
entry: 107
seat: anarchist
do: pass
prev: 4QyXC/Uysu9ogDy6qt4FrxB6BcnNsKKlo0LeNEBUeAY=
sig: FF9FytjbZFdznqDcl4UrJDKPaQkc11Rd9HbBZOUch/L6YMJhGEZKBUaxhOSPr31Q5vCUvChFrbGhLRQPCyb9DQ==
---
entry: 108
seat: bolshevik
do: recruit kharkiv
prev: JacRj115YMLS1AvqRPve6RvrH4xGSny9JerJOTyz2m0=
sig: ijkbf+SVqq+C+OqB7HAfSO5s/W+43+xF4sUXDJP++EqO8kVS2PmMOtUA1460+Fzzg+LfPMgLCmvAEQUv++gIBg==
---
entry: 109
seat: white
do: attack tambov from don-republic with 8
prev: vwWL8z0b8bbMdAE6dF4oujpCjeU48uxBg9V83EHenR0=
tokens: 8gWX4+Ht1BouHdIFtrG+P13Xx19DrrGlDavfTXgGuyU=
sealed: x5uVRymZ6vjnTpkNfgGuEcZb0XIUyGxr+8LD0qFEGk6SPXNHHbILl8YQ7hLPPHUapjaUCs8xr/r2r79bfoHZD55yG6eWpxqxqg==
proofs: AAAAgAfUZqqrQxkuJVHsOyB4nkHhsuRi/gupk6CyOOflgrKtCaJCmdbcq7/1lFqefSdf5nWCjYCbrgLR6hZGSq7irpMLzlp7gTfcCsXkvCRhqAzNUtx7ryMzBj0ixLHq7WQgswLZx10jYRZzkOT1i3jUDQeD6LNd2m1uzh7CtMLNZPqR
sig: ZV5KvtdB6TZ/xypjogXPz8CZNqRUhEJbZcMIV0IZgRCW9+oAgndLnbbRs9Y11B8r8B7TRfAr5W1NXdPHo8x6Bg==
---
entry: 110
seat: new-nations
do: support attacker from astrakhan with 5
prev: e/aXDAgGqzXjiEp/m9nPfsdrN2GNA2W6IOg7AVRgQO4=
tokens: BCFvopx4xNiceZzWozixvQJ0WsC1cf3/Vxzn0ySgWnw=
sealed: ZCWWz+kvM9vSxyN/akUxa+ut/YOtSwYDJeQirckFBZPcPIkPb2xhzC+/SuO6suLfWOd0DkSsbYeCFQx1PCua18prbXxHEZBcQQ==
proofs: AAAAwAII8b/rcrlsSXu/wMfQBYI8LrYkcm2pKupn6UGc0m+ZCeg11UQo2gqGJBy0jIlSz1noXZouLAG1E0/SSpP4rZkOQNWbW3/vKzAcGdyGpewNiV9+8i0hkTU4gQp+kCo1lAhPenyaklWcywyHjV4UxpVkozq+Io85Y1WPUDINsvtPAzevwZVzgadc2Nd4tBDOEgZtc5RyjkbOcsiA/qMg2pkM17UcnLUyLw8pm8zy8mLPiK/5T669yWi/Lo3XvtQTIA==
sig: szEkvHHoptKr4dLw3Mu4y7bT2dVU88+4LLQkfyHTtHFGO2Qw9/6rCLo05ejuViJHi0mWSLiQ7IQWVRzmacZ0CQ==
---
entry: 111
seat: bolshevik
do: decline
prev: M4/vcE9adwHshnkRxz37ym0cowFGUWsI+T3EIivaGIc=
sig: SbQ+2ZwYraDxJsbSl1uBJEkMix5je5UuRSB/4MJ06qGJ+xe9gl/NzNyE49sC7iqNCfuw/j/YifsdCSvDNdMeAg==
---
entry: 112
seat: bolshevik
do: bid sealed
prev: MIEhm06BgalEFEgqCIVfGlVf1MHiuaAAQViV507ewhw=
tokens: bmxZOBzDLAEumgPq4g3W56F2n3vWkUUCB/7IFMapinP6RBLk8pq6NW4rl1RaCJoawiQI2afHRUOQp+07Eklcfw==
sealed: LnlJfs5ApNGV1JXzLCYWeEG2Yw4wx5EzpJnIfadP/GfIff6xHavYZFLMBnPHVpjzvYYmtRgm+bVZCzjH2O2EfK9TTCYyC4QmGyI=
proofs: AAACAA2uBMm8Z1+W5eYvD+z+fk1GhfoOg7FNEaNcdFC9vb25C3pb7IhBOZooXmoRa7xSfJE7jkywMB2R45JAQq+H88kNU2UXd3zP8hD07trCQScdEpG4a2Nf3y4kqJB2ZpLT3A82Wg0wBlnt1F3bsItfIoLJ0oFVqiLGHZdya1uSydTQDayCE9rykozJNTp3Qhy5xVBuzAlXCyvs1pcxly0ivIUKaLAPUMDr2CmqEGmfBUGlVaIMrxpYwLTvUTZEtMFqdAy3Pkp0ArI5a60xBj/MpShCMcUvHyK4g4G3Mo4KtQi/AlrkK+EKQ3gZs0uSO5ImWuEO10lk8DrokJuu1rN8KV0JfSlBKL7jL8SwHPqCJq252FXBcVRnxO8zYwZhLEgwRQju9oNRELlaR+oVlYBBzzQSOB+3y5d6VUcEhukulP8SAEdEjZHg2l6NtVHj+b7lcJbPwwLQxXOi8b06dA49hOUOL8oDd9/iolnZP00kT+OVZmpGsoHn8I0XbaOdxTFG+wtYHDuMDf/ABLBgE44N+fKyOT5uzOI2wbuetr78SbvwCMOVWhpeaMnAmJrm30oYNOPFEY2UbG53DlWcTadLo9oGoU9vTUmVLUbtJ4OUIHMbbF+KkijiISj9V56gGArW5Q0cSG1l+6n1HajoDL9OhnOTMRL+w0yBe4JVzqYevFryAAAAgA0UUi23FPzWjsJhivKARGNVOx0EsjZ++51L1JgnPPOkD8ndzYdOj+bd2haULLwmClzFbaJFck72DCKeHyVMTJIAE8wp4M1c0QskCrGlzvuhMGRyNBLYCzj1OA81+akEkwtnSIOJJ+rVWiqpakL0snxj85qIx4TR9BoAS4edlnq/
sig: dhgmkPnnvxdq7+ho7rWya0ejoyZ0lfQiASmgBkH54B4BgfgzLucrAvdG0HMcyDeoBb2fvdqMyvuQoKKYjEgLAQ==
---
entry: 113
seat: new-nations
do: bid 1
prev: KXw3MT+jzOnPN+AS0RUuewKMhE5fCbmI569gNKlrqow=
sig: YcIhx8/hNwUwCGToVv57yWTxoqim3rudNc5Tb2G8AvzbRdRK1VExBHmo9QmUQVa0ICmF/Ch0cogK8ja9WukOBQ==
---
entry: 114
seat: new-nations
do: show support=bluff
prev: zcQD+AN7rNW8UbQ57XibIAyxAno2sy6/9U2IzVc0gNM=
proofs: AAAAIBsRhsZF9J1aBAAZrlBzifX94jyHfGSOBS2yYCTq+LAD
sig: w0SRyJoMdYWnbYUKpjxPlJLr6k803pYQoo/pkneMxoAFfSpJGN/wkh5E7gBSqx+bPZYQ2AVgF3NtF6Bp62obBg==
---
entry: 115
seat: white
do: show attack=kutepov
prev: f9cUzsdF+7cRxfH9YBOPheZTO1vSBFC7wQbYAfaxyic=
proofs: AAAAIMV/aUkfG5lTFIv2iJP1qwj88YETUM4Gl47i+FQcTSEF
sig: emDtbzSUk+R3aZEMLl7qlCGqQitEhzroEjh1gv2LhvIE92ZsivNRzsFIgSbIOe5vXTWj8wknPCrO6YdngpM8CA==
---
entry: 116
seat: bolshevik
do: show firepower=0 trains=1
prev: fJ3qxpWNdYVvvM0Q8VMIeV5wJbziYvoxTi9ep40O/sQ=
proofs: AAAAIKOmXzIhtjj42k8IaSNVFodYYX13mg4+HPIhOFmM9JQBAAAAIHOBfmmTW/2lZDiFROiFRxRbqf1vIXAYT8Um/Q3QadcF
sig: q35FHwsw1CZpy0ZSaklFiBsVWm+MWfnkn+PPz2DF4/89/Sob0h2c2qoJde8zd/frMgYwfYMKG2Qjs2w73Q77Bg==
---
entry: 117
seat: new-nations
do: attack saratov from astrakhan with 9
prev: Hu5Pdyyk2Q8f5MrWBvs4Qp3hGCeFJSCwmwu8UmahFHA=
tokens: NnjGblJcTFWgCjFQ4s2kqa2qNrDL1+hdB8BrUzKTEE0=
sealed: wmOtcDGU7RaEQfs+f9PSbUgMAHPxRuc7gLqiNR37f73XPtuJVqTbCEhGZB1q+6vNDSYdA09AfAAZAQsjJZlQ2SrHXhbdIv3Rgw==
proofs: AAAAgAy7qiudF1jm60vihgfkx4xLbhC7PtNpHUU35zj+RzpaDXq+8/AZJcljNw31eXRVBJzO57bHQ6Lvz7uT/yP2OkEAlv12WFNiM0kE4bNm0veX0HlWIyZKsK313aaZgPw5Bgbhnz1/HmLpBvzPuSP4jkWHbxgffp9I1fGuT/TBVIAl
sig: jTNAVrWQBI0OSWQPBAgOmmzC7ygS09FVAkNGTSNahrX1Xda7pJ8rocdgbXy9F69yyyj0+bZyQr2BCyXAtdpMDQ==
---
entry: 118
seat: bolshevik
do: support defender from moscow with 3
prev: HLOhISRdp7KEDDPH0CCykYvxHbgrEhGvDsGWm0RmcVw=
tokens: tg8nQCnEBuhm+jDQfG3cpkvlaSyuZf6xfIwyBycw2T0=
sealed: LccZ9s2X2F5UYWiyPSyhr4mTSBCqKjCbmk6WM2jFLy5xmdwndnJJg3b/TmtMdcw7uGVLFXq24uSncoi9osiRrSB0UaU4mpdu6A==
proofs: AAABAA6vSQYEEWygUYtGHe5IPVMJsmN0oN5LPIRACnPmssbHD30UFXnVfCMpyMEYwCr/JiBmDjQoksR5hLBQ8PiU7xkJnSyg/7ZnJXcMEq5goqpjiAtCl8X/FaydS+I/jF/r2wSr5QQuSlPMm86GY9pInPV9pPSCpGVTPbB1mnPlcvhLBXL1994CJTJLk7YQCDiaP0wBf1VpzbusZ2YIPji9HFUFumyZY7YhLP9jlPsNZdJ1Sz3fjnKY+tJhiBa8j8bz0gArCoKSdEC0NKHKC8lBpEwNUqFi+JHUH2kZ9BCwGT4+CzkIagkOF/rFEmfFRFt9acdP+Jpleq5TdpxtSTzDRn0=
sig: KAKazFhz1lLHWc0KJeOlR6DxgKCxId5l7jMye9MQmOjNhzXuFj7fUfeTF9Bmn977NAqgeM5C6pjUaNAJuXplCQ==
---
entry: 119
seat: white
do: decline
prev: zI3JWLt8WM10ynFFNNINbkRXw/06mPPdU3TMKamXML8=
sig: xJw6zVQlSjQ3xpiYLSu4BxcqZ4gIn2bH9mI66sFE11i8TNGYglB0ourVCJoVQ/VQ6KH3k7bXhuwPk4LtLwrtAg==
---
entry: 120
seat: bolshevik
do: bid sealed
prev: Z8svDOZQU3wU4ZymahRjaXbsiLev6ktgXt8UDda621w=
tokens: 3FEggm5NXWDYEs4GdZ4SCJ1du3E4d4T59bXPqZjncSc=
sealed: j8I/J0wn8IoMIyhqoOQKFLP/dwsCrvw3HCkNOckbuZYgqEaeLwk1fLHokWoL+/rwwBsH95LrDzAQd0qonvMP7ANvdiCPOTRpIg==
proofs: AAACAAseu2GMutcjAgv0xhLkYdpY8yhkXLUHgPo1pzP0YZL1ClBLbq7six2N72H8l+Vr26FlD8jrnYpByBEti/Xme4kNcVinbERLpcIyTPStCbWYly1X/TjlppK3MS8MEIGReQnu6JYQBNsQjDDpNsAjFBq41neDMgHR24kROHstK+knBwTTnYdAjOrKNdb1xPDEbJxcGK5aJSK5zZylQKWmTWYEshCEQYwAd1GKmT1daip9b4PB57CMY3FXE1mhRAf5Zgme+LX6TaQlX53Uqdy6K+a8wsAgrmfQ3ezdWXwLHpj9BOpLm6DLeew+n/V9Eyx21+NDcHgz0RwFe5ecs+ycRuwCUpGg5w/oBNN/JVmfmPS+yt38tIYdxGOakhjf0qQfGQ+XALU60LlebfjLcOJ0RQrjVi38kXCxK+NBG+duLzC7AqfddQKQ6Wl2KpglbOdxW63Hv1vMEMhx4EWX88NyLwcH/0GT+foHWVsnv5u/RAFKHFbhIOSfxp1+I8O3wzR2nAPqHeQEG5r3X6Bm143EqVArjvqO696K/15JmPr/Xse0Cco4OsN7gUwCitXXhGG7QB7nuoHmzmsEJha2GbBkHaYPv3H4bNOLQojP61VdOdd+Pzxl5z3IIDw7d9sWmSfw1gN8KslLKyNpyapaj3x3iGtm6sL6+kSNoC1KDxPS/2/4
sig: PtJEedxMqEGbcUieRNhKJgH2Q4IuzJWao2cMJLaHNUxEofjx9WWDTKrzOOCiy1G9KkYUZSI2MQAfObAYZe4XCg==
---
entry: 121
seat: new-nations
do: bid 2
prev: 8C8JQP1Zui7K/eoQDlxebi9z0XmxWcPrA06HsS58QBo=
sig: Ym4CeyUyXc3WSL2jLGs+ZdHCHlblLIJCsqi5gys4BSUsIzx7S708clU3NBREIIU2aoMYDXbc+HZ5KaxPUYCMAQ==
---
entry: 122
seat: new-nations
do: show attack=andranik
prev: jRFlLu+XlDhMdQiM2iqzM6Qfcz4bMNBTzqHOfduYPlk=
proofs: AAAAIGI7Ad5DMJ1UIZJPLZVLRjEhkl2bqavMic+D7/iVI+YA
sig: c9p6KO/RO0Hl8lt2PgpvADVIJeZhn287cW17X9sgleTr24d7VCAAi2ZtScVu1Y0ePH8S7qUoDELgYBpqP8XOAg==
---
entry: 123
seat: bolshevik
do: show support=trotsky firepower=7
prev: IMX3TrKDa0ummgqE2FGm7o1y82dIcZjvgjXueEj/C38=
proofs: AAAAIM9g77Le2eCu27OCp6xZ3rYOnxobzbVwSpEcnw8lijgLAAAAIA5LZj8CG4bgXd6J7xHJ6TcqGiynYs+NZ/CcVRfxUpEO
sig: r2P4gr8bjhmRqacrrEMMJ68TgCV5VBcbuR+ZZhIloln2xho6gZNn8wkx6j0ERDfvYsm8CtnfHy/LWH4jH5upDQ==
---
entry: 124
seat: anarchist
do: pass
prev: YhN52g96ZGCr0sO34qKGQFDI/DwTIGP2cTIh2cp5ae8=
sig: 1kTs23qn8Ww/JiWaGXvncas0PeLN8Fnu+4w13PdZcxVMsidXWmUiGm7R7b9XObiPoIoolmaR7VwjBFX2RoVRAg==
---
entry: 125
seat: bolshevik
do: move 3 from kharkiv to don-republic
prev: JniUlvEJyiCbrSGQLXSZE/Gvml59kiH08W1iCJIm1UU=
sig: 1/yQFebveoyCWp2jC/omfAj7EWtDwu162VbxpJKBz3Cc6usiK8hGCBNg+pjlM8ARCfP+MiuzZcfdTSE46R+kCA==
---
entry: 126
seat: bolshevik
do: recruit moscow
prev: M2dyI5pTdwdgsH+BCx2lSySsxYRTHE77RaEfTtp0usc=
sig: qFhzBjJnR3jw03pOi7LZtCir092YWNLo+xlKcvzUYjK/OGJjodnaTP7ThIp4337gUZ5t1AO+nuYphAFPcftrDA==
---
entry: 127
seat: anarchist
do: waive season
prev: yM+j8zeAGRkVZQ+PeR21LhERYc8lkXhiEUkhhpqzJmY=
sig: X2AZZ8Mq/8/YKvrDAqkak6+d/kZGfhNOJ/MHcdzj23pBQzZyUYa/z/8a/qM43ZUWVkX4uKpG98F0DdRLjvJlCQ==
---
entry: 128
seat: anarchist
do: pass
prev: MwimTc6AbCHZTBeS2b6s750QueZe7A32MUJ+px5hszw=
sig: OIavsGgOjZglX38KnpsYJvMbiB1DJNkZXGZmU/g8rrH7voH5ginrETX//Rf/x62StnPrZXXsRx8lzYnFFAauCw==
---
entry: 129
seat: new-nations
do: pass
prev: qYBDSZp21iNwmbnabZewTskef+r8xicjBuGV9bM4m0k=
sig: 8++28x3goJCrz8H+S7zmeQXoCoTieqY67yFCPkjH4suTWmWs8mVttStQdDEggiDRF35kszxAXEawiEAtPkdkAg==
---
entry: 130
seat: white
do: attack odessa from huliaipole with 7
prev: CG+ZN74DsikidtZdvDDuVNC/Wh1VMOBhNykYDfqONHo=
tokens: JNGjIkvYye7XHmjDE2rdN1P1OZxYgbiAxLxJi1gYvHs=
sealed: dHJTnGuRXsqU7hEkUsBe1eo1brTK+jplfnLsou6sbvQSCcqSKC8cVkQ3XygdYVRKf1cEs+93JnLdVIqBHdzvIEbxr0VX53cCCg==
proofs: AAAAwAi38zXaygjBxOunzEwqoMdfQanLJaGri67qtbPdShGjA1fp5Up+9nE5U8M3hKbqUuEIYAAqKUhBJqazEVeG84oOrBc1uu9FNyFxGHBFhfONtrJactnvZakeYjKmws3PLA2L7gTeaKz+xUzkjSdAll1QglaTDcgnGsX23eEVHdyHDuF8P6pA4WKIwXrByNlwSQfCkC5HNsaoFkaSHHUx88AFf22yDDy0bP4NLZhFBb7f30zvHyYCHRnZa3doTzLbdQ==
sig: QcFx78ZpuF0fbWvB3b/BlhvllLCAwSgMUDyYR/dlqkNqI31cVrJgyAqvVCNQRZCZkVTqOg2VVqR6c5mRjNKpCw==
---
entry: 131
seat: white
do: decline
prev: 2Um58+PNDFKSPaPxzXewCCu9PxPiFieYpBkx/UgkpZk=
sig: xUmpz+F5P/2li++XXeZ1LPoCTnQp1nNC89iToB1eA6+DkANjA13/stntF29ryk/7cbe2axV6uTavPfPHjiCOBQ==
---
entry: 132
seat: bolshevik
do: support defender from kyiv with 3
prev: d9pAHtMsn7LT8n1pjdi/3aRPERcVzHDNsVmxwIPeHy0=
tokens: yoNintIen1fel50MF9WXDtej8oi++3+6hcbICpN7px4=
sealed: eJc5CqEhmRMrfpP5v56vZKlOC2jbycMNk4m8HgsXBlT+aprBgWSNv9frtb4zkmPjdxe+eRHxLy4Eo7Mm5klygubD43jEQJt/Jg==
proofs: AAAAwAB+mFQgzXxAGNnqR8G9kot2A+2M3h55wS5RI+CxgpN+BVuCWHwmjohCiCY6wcf5xd02FGorcfBRY3/TJa1i/EsESUYPEhjdgnZYw9CHynGXv+cUI5uUsEmdQcDogEGX6A81aHwxbo9TCLFQkHnTFwxorxt46kSzyQ25MALnMRwLC642QqWF7qrypLBe3AnWPC1qC4caCWWK3oueIfxxI3AOccHwQJQhpM1Z5gVJGMMY+yYUroBx+xYzB5ksF1Y7BQ==
sig: NmRcR5S2ZhqTXhfzxbQHO5aImBS81K0kBVToCpJlPhxYEYOFRLbEcWNqBN0VCwxICcVQmDpr+bFMCSEtlM/YAw==
---
entry: 133
seat: anarchist
do: decline
prev: QiZAEZS1TKJ8n/y4sH5XiKvMx08AUyv14rFvUhAlfrA=
sig: 8lBHGjF+plG0oK9ULcKAK0jM8KF4vznnDJHfw783XLwykWSJfbSBa2adifpzYb3BU6PoY5J5anisEQR9a/QVDQ==
---
entry: 134
seat: bolshevik
do: bid sealed
prev: LxEVumggLDW7bH5idEZCDaV7TinFtQwbMBqxbsoDnCA=
tokens: aCS2eEIxZ7wLDtGXXfkCPBfbz9PUnkBIYO2kp2aIkWSsCoFDe88qWGC6rvFJg4NNHU6m1Z3mBBrDcOTX5j6vJA==
sealed: inwFUy4QrlaKa9ZUnapEFAG5/O6RXozYn1j/aLMDjX5xEfr1U9qdCmCASJW0MaLDal28tQl9Fqq/L9rC11eHzdg2cp0qVJFG2hI=
proofs: AAABQA8eAvEJLI4XgQfgc3zYBe4bWMwKh3bTDWoMNPwFbk7NCXSKQILZQtSeH7IpC5j6mvCK8OWUgO+w77q3Dx2ZyrwK8OMkxGmBaZCT3rmDe7+RePsb3JZVp48h/iFtJJHvpgbt+5XLroS7g+WDIBO5m/BAJHSH8dgv6PLk8LRFHRr0Cxh9JzjMnM5TmjwWtX+GIjvKue6CVB2NFP8ue8iIExcJbd5Mi8HhKskBlh+WiESCTyh+0hcUEZbjmgQqR/oLigXqH+NGoR5fyYHe+416pOz/ZWFAAsxfjvcjHA4q9YHPClq02fvZD3JX1JQfP4XCI9RLTgeN4oPWzouHCmCEHckD9O/iJQKo73ioIwIRlJ/CdjoXPYoCa2eclekod/b/NA1JSyivi5fZNwJFGTPfp7I2jk6TTQ6zTQv4wu+wuEkpAAAAgAUjigQ4ssnza6OAmtme9M2NmtSaPVKCNm14LJT50AfrBPSMMaQK/S+nRWsDadkZgGRgfxmp8zYy3flQuJGKxWcDYEf0OIZePYzJemC8lWxcYISIIOoTD4lSXUoJ85IYfQjABMxRxMylG1Kx9krUQKYa2zFHPi4DPq/cgeU9JLx2
sig: 1U2WlLPaqOZBLXJRSKPWEpCdFnpcpnVcYl+sb37884wtcVmUpWQVej5sP8YvR/kiSlbwmM6YMh2oAVltkKTMCA==
---
entry: 135
seat: white
do: bid 2
prev: PO8m52yIashDrnMJlLEZ4YbG99fd+VzqHZycfxPAKuk=
sig: 2+LRddXVWeRQ+26B7pKQeyhnqVb4z0CerWnhRIpffID3ln+cGCmlQCXuqS/Z78ygTX9JolUbi/xRVygT8HCZAg==
---
entry: 136
seat: white
do: show attack=kutepov
prev: Punu8nzCqWRyZolU58NQ6KjM4bVEB6+01NdapS0Uxs4=
proofs: AAAAIJvQjUloLXCzC+dyqUtAqmrXsokT1aQQt4Rx3/Vg104P
sig: zyh8RVYVtY++JHRF4tfkD6Ch0ZTElK6wyUn0Mcvv6X9u0ejwb1Qfta0HM8LZSX8SR+jJ1Li5+vsL85GbcSuCCQ==
---
entry: 137
seat: bolshevik
do: show support=budyonny firepower=4 trains=1
prev: QLRxajR8nL2SWEog5lE60r69fJciyVbbOvQ3zcS4c/4=
proofs: AAAAIKsGTZuhN+8bbJrylrO6K+tOfFY15Bz3Pn0QdxETLEQGAAAAIHhcGQpU4rR7yOaSWRzepxmUxmTAEWP7DOu9Iw40PTgIAAAAIPoiXqb9vT7jsdOo9BJiJFu4e8b1Fr3IjxAInjXn4eAB
sig: NKP2JMtALaDWNMt414XNd3c20NdeLVjY5n39zMJott5ZN9jH56R68+89zaqUZoLERKkVv8Kcgz3eYNsoKF1aAw==
---
entry: 138
seat: anarchist
do: lose 2 kyiv
prev: XBSXwXp6TEykxQCABVeQZNR7k92b09luFw/8MxX7zw0=
sig: 06O0dKpspBGhMUj46IEDwnDkoAMwtcgeyY3DDsSzLrNz6Atv3XNXHVo1ZqWTbDbMHAgU4vWQoWXmz9iaxoksDw==
---
entry: 139
seat: white
do: retreat crimea
prev: tQ93PCc26Tah6sEGi6tOU2oC8il99QCLT5vWmAIgNVk=
sig: Gr5DyUvswy9ZFLDjPcTFKQDf4cM2dDbKJTLztuc7ykiUViAF7qafpfCCxqibmF1iEPOPOagvNnTG2L1NmXe2Cw==
---
entry: 140
seat: bolshevik
do: waive season
prev: O4Fs0AvSTsbK+x+k9OosJ4gddYOqAwTyfF/jasGJMcc=
sig: V0O803STcipQ5QJ071dApBs8fkmxpltJ/YWJrfkidAy7lzcCOVXOFTRQzovO5HX2kSXJ3elR4hMP9R9XacdZCg==
---
entry: 141
seat: bolshevik
do: recruit moscow
prev: Bu7xibLHfXBRmamC1mIYTKOftx0L8ZXiUn6za4bOTmA=
sig: cJ1ECl8jFKkTm8IsO7+d79hnHrCEFrwQ/FXtLypf8zl5ZUHZxxPt/y5Z6Pozwkmkx8YSAYE4PDPEQ0IOh+cwAA==
---
entry: 142
seat: anarchist
do: attack huliaipole from odessa with 4
prev: SazqeEJDLXNjw6tjD3EaC0LrBdvB3QUUUdIL0UpStVk=
tokens: rk4L8HtTxQExHSF+X0mes2ZUfjDo/+U3TW6YiLZ3cF0=
sealed: R648rn3NcjrhaabZVoYHWocfuBLYwTGwoHiXiJVseqDuDdrj8t8E2yQD0CVqcrX/SGxPg4JWWV3Yhr0z3Gzc2apgNaNI1ChQiQ==
proofs: AAAAQA/jfm0gGLZtcvB3k01hl0O7Fw+RSmserCBnNWiDAvykCZYoDlF19IMVh4vYozK/IK6+Y0EC9U1z1ngpeiIMcIk=
sig: aNu3BYrgNzCkcBPJFt9lEIg0tPbbmN1nOcDI8a/fL1dANbsG6NgyoF09fwxbC+9RD2RyXm07EVo0b2PtSsSuBg==
---
entry: 143
seat: white
do: support defender from crimea with 4
prev: HmnjrQ0Ck33RJhUrDdaX2AfCXW72ilHDsq4xhrPW+T4=
tokens: OtUNbTke2I5M3baAoBD3nxgQ0XL/Z9yOwGTcKZvG7ls=
sealed: T3Q1IWIQpXK+LI4IF7TXHPb7ZNlvR0G02gJOuMAFoHuBHidlBcE9ttThs4R4OevWkS2YQOioyhW3O1iNGrr3HbAVdFyP54e4lg==
proofs: AAABAAVgDmsOHd42E7mmzQjvqtc59m3HHSKtvPltDrQS7w40DDArWoAKO3bjXwNdRQKh7BHnbNyTInzieyr3m0dR8uUJUqmU/eWEOahVbYj3hKH3rfy6aiBLiKb8wC64ZL7R/giqReFotI+NQyavnDmkrH2C26CDGmNNlIEHaAlZnBl5D2XeNNk8j2mq2oyJBEpTOHzutxy/8w51Lzzt5zAoEsYEP13zjhVRmj4EJt2Bnyz5azt+lPrs+rOFvI1NS7RcaQ8BU47bTPKgT4XT2g2zlEB661E080FQZvN8hCDDl0vYA7rKFDG+qApWuj/V9s1ekoCy+2MJbrCyrSSsguvIE/c=
sig: JULF9iT0icSMuj/A9U89shlY72aB8l1SetTOPX+Ixg8KDrPellp8/tyFjqp6fJPN7l2v/7rU8oaVpg2c1dUnCA==
---
entry: 144
seat: white
do: show support=kutepov
prev: EB+6cME9iPqtiiM0+Q97EaIg/F5tEmdz9qlHPIIP+pc=
proofs: AAAAIEm1gqJkBfpJEmBm9H84IKJb9hpb6GR4TRtkCVJ7wb4J
sig: kTy69VdDOAFxS6MUce2pq0YSdyIv2Pz8Pn9InGh9iULLC5dBar01EG9UzFVr4eIDnzDb3BXDnm5jHQvl1637CQ==
---
entry: 145
seat: new-nations
do: attack don-republic from astrakhan with 2
prev: RiwTxUHSMWzgk1aT6/15KCkNwebxyqsKpApMdbgwLvQ=
tokens: ou5WLIg6X2HY1Pjl11QIUCUYWpQKiJIL8Jc8cI5IPQE=
sealed: CgCIXbYA3b/TTNTLya42Irvme8YftYOJdfnmZjMmTkSdJNWz8WZmtaCdSHpCv8wafQvlw2all1Dib3VcGOMg0Lp7g6gIc2rpCg==
proofs: AAAAwA+ULzlCZZDoXMgoZI7MpGE8Jffs7uMjjpiRYl0bym9lBiLZCyvLTspBUa3+f09/E6dLv5XLDx4QbVdnO+Zm1yAIEeE+hgaKfvgUrGjOZRuve3y6umUqGGVkqNOfHDZf/wSD2piAZdtyIwtrOKVohO3X8yZ6ZBYi7N7LPWdEDzAdAL0uUpXZxs5z3so+l2eB9Q+EB1dq0NGYv7etQek5EJcKfA1Sk5yV/uDue6g+sVpix9RM9Tub2Bv9TrJv6qgAsw==
sig: UpB812MwHj5wZ54fCRCJwP6ra8jm1I4XAZHrPBRE3P+N34jmvKGdX8yEq3Qs91iSHt9Fcl8K1wU3hRUg2YJxAQ==
---
entry: 146
seat: white
do: decline
prev: n3yE6Gx2ESYl+aPBKEf1lgH9VULDLC4KqxqOmt4aiJM=
sig: EcslSESE8Qql3dRNd4NKgfz4DYadYW+g6zsbTdWHL+024WwMAzZOc5fMPBRSz0bL9GHS6RJVylp+0/xkgdB/BA==
---
entry: 147
seat: bolshevik
do: support defender
prev: r8ZceYUfNA8z0e+B1Mn5tFUahCO2wIO/RB6VOf1AB68=
tokens: oG5gafwvhLjd2pR+XIfXQJ/SDKt1mADzvsuJZlva9jE=
sealed: i0cFnKmBUD8Om6Bp6ihLzuxTLNI3ZkCmoQG9774aLpHRvhJYcn+/p9zLG8iy1oHkBwnXLjsNqcffcNKp9NOASd9YShfaG+1+Cw==
proofs: AAAAgAnMHKET5B8k3YbtFVqlq9oLtQeOpWK/oLuXlXvyQFeZAJUKtKhfoQ42qsWP/44VQJ/VPQsQwpIHrUkvYK8suoUKZwiI5zdyssYLIK+Y3cdtlOL0FX9HTiGTQ2q25sToywmEWiGY+sfWOCdJDakCE9FVFnWH8U5pVMPt4rasIa2R
sig: YTBd4quCOVDCzZsTZjGfgcNYlr/CTtIeMEoOxUdUKor8rPHjjRfId9Je/40qM2OnIr6mrlm3wnpEH1L7pHasAA==
---
entry: 148
seat: new-nations
do: bid 2
prev: 8oy4UTFh/JHwBXf3esOZZXkBKtZeKGPlgYiAwKcYr/U=
sig: hsptKZA2O2KhWADUSNwmoD4PAp/qZw5INb68Mwc21tutSSMO1JFbrWCSQTy9HyuqtmybsQZhW6X+yumYwcnLAQ==
---
entry: 149
seat: new-nations
do: show attack=kvinitadze
prev: o//0y5kvPjFw/rag6uIhw/kVdPIRXN8NHkhTphTPx3o=
proofs: AAAAIDIjcj4Fg9DyzX+BFDibZRGOWEoASlONl709fJVbd50L
sig: eLw2F/Aq2FhoyP3hW4pHvoUg8Hq7DnZeM32qvTYQULyEOazjWTCGZYPnZl9oIymRPsJOExxdzOlu8s4zMvGVBQ==
---
entry: 150
seat: bolshevik
do: show support=kamenev
prev: XEAwOHCWYniy6wJp6Keh5ts8v9WRhtH4jl6blng0lX4=
proofs: AAAAIDS0ynlCg1be+HX9BtDTPVsuFx574Lr5m29myR7HjBgA
sig: 5Nf0ue+6HyKa2Ejmmc/JLEr4qfKdtGwib4WtBXY6TKtH6XdRzPJmWDrqkcIXE+xiGwYnOalgcVNzY/qdLXyABw==
---
entry: 151
seat: white
do: attack kharkiv from tambov with 5
prev: CCt7AlmwOWZnOEBE8gG2J3G4mJ7BcSX5B7/RVtcbcwQ=
tokens: Rr5no5lqmtlvxLpI1Z9AC5TYDD2+XYcDRMDYZTvAnzU=
sealed: AkRgZLC9Q+g5k00xaHysjLacKGLHOb0tWWhiqcXHG3TaqYD0BtPIlqieIhAqXCHAKyeZvJuO4yEV32bjOmaQCugQFqVT7SevVw==
proofs: AAAAgAbkIKTJ3C5KOA7+5CC7VKEYf7P/OP5YH10jCJbeJwxKAUqkGCEhnbd/jQBs1OItXxXgYN8TFueeLRRKJNz/Ln0JVFIjf5O4qgo+OVLgkcEBZQ9FyLj+OXB0i2lh47thjgWk1ecgkzm9oDCW7fEyh5TeoPyRo13wCoyoj1PcYrXw
sig: wrYPfHvlu0D5MhLiyO8Er+Z1fRZ+VsyudtYNz4kz4B2WlBTqhIXjFNmaXKQom8oSnxmXy/c16b0+FlLfwtykBw==
---
entry: 152
seat: white
do: decline
prev: bTx/GRbr5xut1SREdVOwpO8WSiIqQsk2LkNdwIjFQ5w=
sig: K0/9qRggRu98NiDJRlfqUovtrolwnoEAa4O5P7kdO9f/FMXlkV7jpZg0qBEnEbU0TE9a1m1tUv+OeFHmdRvSAQ==
---
entry: 153
seat: white
do: show attack=denikin
prev: RdsTs9NSJieAWE7zbOpBi7JTNfHUmW0N/AH+I2ffqV8=
proofs: AAAAIPeGAME8WvyGFMT0f0VmSGjgSBUXk/V+o7GCndjOTuwG
sig: Fd2QF5/66bhwKsWuLSIOFZsEL9Qw+Akr27ZYvtL+8VuGXYWqYXxsq98kmr00VsaUBvmNxIfY2Z55Rg6JokHsAQ==
---
entry: 154
seat: bolshevik
do: retreat moscow
prev: kygJcEAx+HjNZ2ZTqmY9b/6UmvZxK8MudXuGHZ8KMzc=
sig: jsJmMwt+/5J1cgZN9+phoRcglAbLa4Qq2WRQ6fQeR0EKaCQsqi7iWzpPHMUwqZpiOT90j8efLqIVOUDAxvtzAA==
---
closing: reveal
secret: SYaeFHj9MoNyPNd+c6pDA669yz1eleBUwRFp4PUjf4g=
seat: bolshevik
game: NbAWaoelnH1nCxIRwQjBuBH5D5JaS6dVL3gt07IhpN0=
after: 154
sig: jfSS17dvQmP5mDTYdJwMMglQH/CIJ8yk2FhhNQEK8dkSJeWmqkKc+wj2mJFTCbBXCVFX4sjyNlzMMedK7XsTDA==
---
closing: reveal
secret: UJUtlEr2XGYsvVtut7ZyvkZogag9NHza7o5kxOvKXOo=
seat: anarchist
game: NbAWaoelnH1nCxIRwQjBuBH5D5JaS6dVL3gt07IhpN0=
after: 154
sig: wnS5dIQ+jTVcPMOy2zOCZZ/H5QeiggRQ9mY5/qI9ZhEuDeSTYBDdce28ogD6bv6zqqnZYwOFYPG2qyp8sQeuAA==
---
closing: reveal
secret: 5/zL8hOjuej+i2WX6/La771ilc48odwo6ic/p8Wnw40=
seat: white
game: NbAWaoelnH1nCxIRwQjBuBH5D5JaS6dVL3gt07IhpN0=
after: 154
sig: hh+fef4DW02Gl3XIe5lJrs2SIjx1RhJb773Q/zV7TXa56drhayrMbGJmgpyKr0FcAgaQJPISSKlj5i2dgiE8BA==
---
closing: reveal
secret: IWWHQXMr6wy99BXywvnHEPYN23qWXTkN9z8xj8K0B/w=
seat: new-nations
game: NbAWaoelnH1nCxIRwQjBuBH5D5JaS6dVL3gt07IhpN0=
after: 154
sig: 5F3eySdTuSXilW2qzxyi0Ctk90pb0iP982pUFVGm8+ZCSww01DjZ/FJc6QutUETo/sLNy/6APskuquOElZS0Ag==
