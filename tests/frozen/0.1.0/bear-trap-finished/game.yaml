---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: short
seats: soviet insurgent
seat: insurgent
key: ZMoyPVPiKNqPT0B+ihj6QioEkz+sSQN706rx1Viil1A=
salt: 6mcQHEeRCFfOV1FkeVUZ6HSh4lu1i4AQy4/IHpySxVA=
lock: gw9B85LINrVsFsfwvbnsCk/JPeF7wc6wGeoERmP7wfg=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: i5spKBD2Gb0vD8YyWt5KWBm9kDaspPh0v+yaYBMwH/0WLqxeulOFAPFa51yXF3B8gR3JHNit9zMWalBB7fZ8Dw==
---
entry: 2
seat: soviet
key: 4gRZ5yUq42Yh1erknATKfPkhHtm0UGrFfTHrZlIHYw0=
salt: P+uXAqXIPQ7+/5wU1YmBBoleJDt58Hs1TySoYOk8bRY=
lock: u2ydhFr/sDGrs5kuqCMcJX5VoYtNnHFSdIiqRwCtdgk=
joins: 8EMf1zDIyaZTglmhr90IwbzKYvY3SHzYvNuLGbKUt7g=
sig: K0B1C/zrBWxp3mmX87v4tKzT2vCqcRzwb4TogRyWA1ePcQkreh6IB1uRzTe63P/S8K32kBVTYM6RAQGAJg+QDw==
---
entry: 3
seat: soviet
do: muster
prev: V5PW46vNhvjdwvVo3qWKyvPN3XjhK++T6kTyyib3jLc=
tokens: LixRChQwMpXTHP31af4LdeCT6Tg/qSTyn+ZD6C3VmVJy49xy1zAnFf74wW/IxvSZwXQ3p16HQOS+OV8z5SqgTIJFctC4HbJEtzuyl5PjOl3DfQQb6lLviljrdYYQLjNwBnboJx0zKySiv6WdEe5YhvVkkNOitvejzfilp8Qx2xRMb0wITqw6uIxqvCugcSZ+uP/AsFDmnL1JgaG+5mC4dfK4JEpr4nI1Xwzz8BtusOOgDKFZJdZdOQlVYfJ47WlXBlGMVNlQ+EUULSF+UGMwfZxbvhMq8Ngf1hnLtb+bCF/oVQnnmpMi1d0r9ZYwC5A1oedfnpAsB2xyV/NbAtu/SRhttSx1C/HHcg97fwQMNNeMm9Tq4yZ0S+yFsdymALQazjTQohrN5am9GCff1B7uaPXwJtNbv4j1/0KR7FK2HT7kwu2Gg+PTx4zaPVv5ttKvhKVRe+4/9yQTQXtqaVcQdYL0dS5eHXMPi2npZPg96rYg4GAwD3lpTOMUnkYPI3hcGpaXWH4yGpnoCa8PtDmTcS8pvcGvSWjSX+KMrqEAazyIsQnRjentAjS6SRku1DBZ321AT5YqazGfKpqjd0GbD0qwfauVGBk0ehDCuaYhouAC0rXD+b2iFbN8ebHl5xhzPuWZCt4Z4h9MYlD8NpykMAArAK3i6khiQ91aLFT2VwceIcj/y4AcKyivW/k4vrX2dgRdztYUq0uaJyymJscGZz7zdty3lbhFG2tEX9cnKYRWMxKXkFPDvDguwL1qrP0U/Bv+mpi91shT3+F7iTJIp3uJYj0uHtmiklBAsZ3D7hvcxp+Ei2iZQB3n2bTK4qQTMNp82v7R/k9PAGX+9O3kbIAAePTDrSR84aTx8RzgZBJPIEg3/4EBqNy9tgVQxiNP6oMsbxGjKTYS0KHAEoGajzc9k/3jezqffmbapEJxtTeCfJXLUqeleRtgqd5RIeO7AZo7hJflkby8x3B0qKyuKLAx7aGx3aPIrESS1OHuUyQrX3YcQPP0zMqcIYj5ARVQogSZSHcETKHcXxIjTeqy3ba9y5+8MIWcSXujiaZiyiqKmy4afk0Kg5HmQoFF/U3G4NLKXafqhyUY5+dMzsNlSKqZeLsOnvSnpQAl8zBXMN2ekmiMchLqbuIU7TIsnvFO1ndcDNmmdH6yK42jmwjq1d0UtV7QV/bZnM31W+6qLALcAx5IfPNz+wwRBSOH3HXnyIDdKkE9HHKeO6NPxTHxZOqr1kijytRsQuFC541jYDa7Mi+oLulERR4wkayuXBxg
sealed: 7AvoJmPD13qh/i4rUDXXIvf7EcqmaYAZDENWLy3p2iYSOW+dyPdWFSzkVgll7AOA9Ak6v8l1mqbQxeYkbx+M+hqwLx414SN/cacJ8gosw1clPhpJeHB8OPTOqYJSNDCxZZFaq3hr
proofs: AAAEAABg8Qt3JT14FhorpAtyEYRvxGeWnLyd+Yc67T6JDoPRD2QfWY2GHK8mLUWZHYxMbyZQKPTnAmNTtuuxLx5L1f0JPQ9j2AFZ3O92JbNM9yZs0KLWaz9pyMDosm9Jj36Pmw/t9HQhb0i5zkKE0W52eRuG0zwVqUdP92FeTPMNN5z7BYQUlWF8fA/uuOhRnCzv2FO5n2OEw1EeJKxjJBapaXkEmgxYHyazIdzelmaRCP758qJ3pXkvbrABrPhahI9CnwGkXctMGBWhueClQlRJeWYCiFfvoTzHSQPEHW4a+v+BAHcXMcSJz4YZpSdmCriW1cm3Q8Gx16PhNO6uI/A1bJQIyrbb4tSfEyq8cS83VovztRVyRbMNZuiivKl2micX3wA6W5OLQ56fiRpjXYmNb6AaeiexXHX76KsqWMlKgkuYBdGLA4f1WYa1rGQVhqHxoH3eA90PZfXkIUkeKPNm0UMFCH0oTrASkC2X78BiG3D1V/Ud4Y5x/dJVNR5NHghHCAYFhPawxQ3A2/xzLPdm0pxrL74YnzAi1v44Y4yzYCPZBZ6/LI68FpypVhEZNeQZtrsXToPapb4oBKK3EQEo92EIwqKqxAI7eSpX3+gypdHF0mNLS+AcInna+WyY9wiRXAEzgU3ENPx7uFtyEI8830i8eFOX8Bcok5ydbDxQBbosDuCm7b6n+pX0GMF3sac7DATo3UtiXx3DKZTlxAuRgRwJmHBagUFC1vlepfYDmq207t8cNWP1i1r2hmT1xVK2TQrj+0xUFLmj2NmA/DfllMKBea7YA61zc71k2XwuYHZYB1s2vN7xoHb/cCtNwXbFufsagmcns/W7CH+H1tBp040PQfMUvxEmiVwi98ajQVyqR0MQE6avuoQAtMMXlO4PSAy1gwyMY0EWBu6iZauyOC39Am+JczNQ+TKlRTG+LBjyBNCf+tHgR1Uk49+H+gKiJ7YhaEESDk2KxL4PhBIyshUJx5g0DJUFLS5E+SkaRspfnMSj/SYo0IM6QzOaI8fjEwiuyFvg+SrW9UOmEGVXCI4VadERx6OHI5jF04Ph3gnPDKZQFQ93dFBp9FmAemDKjuntQ86AqaWGbl8UAoOfLeUFr2IeS0Br0bVfKIDXQWKEbpkAQTFOTyhpa88/xQfThAm1XXZjNOZek7e4UnL9D7StIy4sa6EdDHahfCvGxb/hAYoXF8AArX5wxrW2qFoq0eVTMWF62TUJU+2ix3f+8gYNJWEIeecaW+mpYozZRk3Opr8C9gkzeKrCFyWWT/vF4AYiAbHnRmJvfLTjkRMKUOMNwztgtBW0ECj1h5uF95OTB+iEiX8vlD2kPsvHQ6gwjrs4cqwbv2u7KSfVTlCSyxwAAACABwGcWBoMQaYU9cLjTNXWUiL5QgaXsP7mARtk3K06nMQPiHWkWhnpf4XSo49MVS+Cp/afaddWNyKstBBcr5by4Qc0hCzoQ/qj8JiliTujRFAclyAIqhqi5TUmpx3pYf56ArlLWgJR5imHTOrcRCUaUtBblFBFZpObyZSutx15T24AAAFACjHDSXJ4okbsUjKa5jvgesOY9eTsfLCz4icl/zGx1YoFie6Jgc8uCIxJ8Fq0c13D9uEViCvk8l2FqpgiCnfUkwAXBzY39OyVrAH8kzd4B2V/oIRegADkp/cF3rVOmYxdAQFfVx9DD/tFETPsHtz49xECgJRfYWvmjrBzIFM90rYFAOI4+Y2bN7UM7LnuYs2cMOjBW6fm4iJOgeR7M8FWuQkHVldR/4wH0REDuNwnTP2zq7yZQhd3QLf9RONn5W+/BVJBTjzW/2i4S7XbpOzhPwSpOuSA/MsQE7C04P0BPbQERp0Q4Lt3+q44laEnN6NH+MkpiDXVly8hvpWJuuNaSQJUGhZD1lUj7Z7828J63E4IUDCHGIufGEEX1pZY9XWXA8ztQlN/BnihPz/+O/HUM5iUvjcei6ep6zJNPDsj04oAAADABkDLnPvCBcgm3JAxWYtrPVSYu+aP63FcLpxEEmg4JxQHZaFRnaOJvSxIJUd5aiv/Tey2XdVhyM48pws/7BGkaQqqO1rKNQjvFj+WeUYu/FnerACFfaMtQBY2gw0ObVjrAPXHzjazmciFvPFqzWSYgqPhafHbSQ3BkZlHY8OvZ3gCBPFbBoizCFccoETuAH2NH2qRMpBCC9+c0jFnAmQnwgxmslSH/C7Y543G9ZPa1RHcsTYV0E8QG1ZBS65MFXVUAAAAgAelHvPnuejUeLiO4hrX7m+1hPP+aSWBJ3upzp9wd7XYBtZODeDBGW4S97xTPOzX77ne45vKbu3Tu4JAvlypWt8A/hT4q8mvDJWzZHB0GyMsGWwPmSNP0C7JHzLSlC9XdwFo39gA8TTtWvAHnDJue5uENbDRFt0JsnGawdLCL0jVAAAAgAm4E3Tryae5cnAFx0lfVh4Z4q5pudjfWTcfMoD8FFd0DEZuuZ8nS1SjojlWfR+PtMRYKOH1cjfTFt6bJDKbxx0Npn5ZQicuMSF2yU+0vy4ZEI3YPvE2xKPfxiEY+CU6jwpmWJbAJrd52qh+qKpSoyzp0vANnzOdZNtj8U+XcPy6
sig: GZwJJ2wlrqMlI1fsCFg05mE6ZjKsJNsl6Z/jD5cKrMJ6z8gSBYRm7dTZiV7Z70prJb99CXnbFL0QOep/FAFGBQ==
---
entry: 4
seat: soviet
do: shuffle t153 t158 t160
prev: zvSRDSc/WVhUJ85+bUcmgL1bJQUK1Ynfn4H3u9JDRcs=
tokens: upi2AwkBW6FXNxNEEmnCpv+fnmqnzNzIlGOqxFEWi38yBLfzP1tvdrgtvcsDaLnG8H0suSJDYomHjP/AASvOcoCc5tS/vdC7f6F7KaZFeTHjwmBK214WDr6c8OgEn/EPQNDoLNh708lyfrRfFXw07nHxQvJy7Txe6wPOnADgjWH8OEygh29XtPChtxceTSJ/e9lIiSWAhWgjOa83fVJoUeI1cZVQHm4TpoQ64tPeWZdeOVk/99SLav/MNzFUadVjRs1P++0AnaZhLkDaI4BDfGiIaH5to6+aODEgxi58dVLCfqg6dfBaLB+yaKl0VrVXltuX754jHYR63sbvmMJiSlotdV4Rc0cMI5LfmASFjSprypRM91ynHXG3dqFsioJJSrYsFlqhmFrpxrIRtU/KRDvcd0hdsZF8MTVAaZd1zW4MytSnVrsWfDexlPrzhi9yrGEIrc+CWfOZy+YKmIv9bPYEmVdrgsiwUFLrp+jBnD6aiuWl+K+czBUvg1Ggyc9lLuiUL/LfnOwgXRjF9oY0R2GhTMWIUmeWQDMj8tb8F3SE0Zlc7IIfDUYMn67tgzOFSKwyh/2jMsQZdWweFZkTMXJlcC8m0WJbIiGMjVqwoQf+kFUz/7tt4N4hYyBoTUtf5mbj8B6hSn8lFem8PLpTn8MVxfa/03VsdHucCqDHER0yfJkDsogRCavnPLV4RSrVEgTQ9QPEK1P4YuujSKcbbb4Me616vWWskY+p4dG5OcJ9Emk8A+npVrqkzze6KdhVIk0/SbnxfYIZbsrDu8oHNk8XholEG70ir8m5NpP2flJuipmwRZ9ZDa3/yZGs44HvXp/AcmEQ21Jk5QYdpIKXKKo4EMjQbx3f8y/OnQAJl6zaZB9F01qzLqWtxtyyTWg2
sealed: hXUygME8dqbUl1dQ9HUv5iUGXU5WBH4UYGigD+VSCEgga+fad+FMlHZoipEiNyKs0YnwjkyHV5h6e+rOWo7xvo7JRM0I8sTh3qLof2/aMOilHwtHDShiTWdTIhGy
proofs: AAAFQAHS2Q+XTu+Vrhb/P6mjSEDYL0hmxRSepmlZCjsTLwzmB2I45OgvgaloE16eEnEkzJgRDWyBrFA988c5GqP3njwFGrFAmvTx+8rIEkiuwtTM4ChWBwqD38CF2/Yee8pk+wAIH07uDmppLbDqb6bBy9arVfZ5haoDPBvrs0bvWws6Cjn/H6aipsfL+YJRb/eH+wdovhhecl17Ds9wqXrCfyAOJ7b6GheXvOttF6NyYv46+sbks1H3bGg14YuNjR6VNgGqHEXmdXS44wSXjirVa321AkNbQ96o0CALlOdtzlLKDaR0QS+h04qvJ7ZGEDWwdxyY0CS8916yoF8B8LzmUuYD+Rb5g6WaP1yocuysSXczgi5bTUfEMNYrYGFWyx/B0QJ4XBkpsOisW6OGoKgLzpysi94L8SRw/ZiR8zrE7QA1AElzraJwrSIZtd+LVxIRmd+9tTyM+KqVXzR3jfXirRUHLLsAwBeDx1Dq4wPJ5IpjWTWQ2Fg9e0W1X0IX0GmzJw+Iw2PpL6PMNpLdl0A2SbVcvuyv76mYpOlXbt/FhnTkA2hC+SZ/xGibGo7MaYUp/1RVCT18el66FzXyaCujuIcFBI53ezwOj5JKosIIofnQY47ZhEcTWCvyF26DNvCsFgI73Z8Zdmra0qSd4wI2TbRHv5kWXnZSoegVH4FvQQDyA9u+3UG9Gphn66fZGAYMCZBdVRW9FSn+z6JkCOeMOtoMHasJfQQ1kilEgUo0IvKop4m6wPzXQczDWItTt1SnoAaorr0u4dZ34lY1niwmce4YaWJmQb0JRfyKaSITCv92AlOGXkw0upIcFTWOe25osuSSfx5cgEinQ1fkOSk46f4Cl4V8a/wKVTQonjgLU3RnBqb7e9/hHUYPL9csFddlBwBOTZDwsptHwy5anFNocxgBZkq98ha0vsq2BPnqzRJcBuHNYvggRAqECZDBv6R3q+QjuYVuCmeNnFwVIPbmTH8BcfPStOEyownkuJIQDqxT8mfAdRMdPof6DOIY7+QvAgp3Xd+Z72KROgc4HVFIT3ExCQE4B/qfGIbpUaqNL8VuDL4RmYligOPxcZ5nP0qr8vFi6nh6rN3SXejyz2LytgULziIsG1ZcucadjNnZ7ZmuPHP5N5jzJSB6cM7pDliDvwzu1FGZaLXERGrO7DHsiGsBSrHPKxnb6zINycB5R0iPBYJ9QtT3o3v2kwhODm7gzY2Y0lmragJU0u21DgpHR58KutIOT408C62RQZpwoGkYHDTGRL1YQdrWS8a2j83zoQg52MviqjejToR3LY+wttUslbXEbhtuK8aQzQXogqylBsyOJ6FhQABXModjWr/ZPHErlR97LWAEoTjLA+j8+RIFPoRJMir0a3SnJQpl6TMGy4OJ2ZrqeYNOemiRv51eOAiv2YaktNQULfLpAIYnTHRyGOpckg3ZM2zIK5mnDeWzCNISN9rjGFMXXtJLnCufKyXcIlG9aXISvMb/6e0sZjgD4Z+OVv/SlaNFTvI3vFrExeYXMpAniPOlUzcQfwpiQACorxW4pxBdS3ql8VqHqbxg/tNMDfpNrO0W3PrhcFi4DuI5sVFaHv9mEEpbiRFDsiBxJs8tWfTVnY5tgliY/fYDlUEVc0hBmP6qi/Y2tswknqxVhSLB4T6VzuXNVEiLnQhbkWREjqekyqWVF++kjaY79VI5g2Wocy1Egd8d8eHlDoXBwrrqUGEX7RD19WgmkAzZVwsvLHxvqG3XXc+PMHcMc62IvQb4O5yvq5QZzzC4zk7LqfoKx1Wd60PHgyFBBA==
sig: v74eTWtyGo43emHa3sqA698Gc52MiisxWp8rpIMz8IXJUYaCIvxDFH8oPvtoaLOIGg6FEgbFjWSrn/PxE3OnAA==
---
entry: 5
seat: insurgent
do: deal
prev: ZVmiZ+msvnq8aA6W17dUSxx61SpqJdsO3TZN/BuYGoI=
cut: l/bC1d7BdkzYpFENKFFCoMbIWvAA3VVGWyYjt6mEasU=
tokens: 3l3kw6rQSeFccgYPiq/NXfj1sBbl9eiXg+VE9FpPBR8krHdnUtUi7h+jQselnNBlPfGJnUGQI8NTVHWDR9oBV4Aa0vLSjgl1L5MuTMudENDaEb+3fNlQptWX1QO6GK9CCs8474whI4luyih58Q4dzTGrmM7UnQRlZqeoY50RWTSsmMPGeowQSCZ2+jc1Fpuati3hN8zG10w3cb+DO3hmRPIeGU09BtwjK4z21v6dMWcAuawknO4bif5l0HlIImksGuHtRZdlk5shWBwW7q5po7iMhOB9XwL7G859YB5UKCb4sUYaEwGHxO539297pxTvy/lZVF1JXw0mro4lOXoMMQ==
sealed: ZVzhVwNB1YipqQTiLYRRDG+9ZvIaOhrNRnMYVPiAmK8BlYLwdWucVTmkb4tY+9CqFReFcWxk5p4ssqNpZkcAhyYp8qdexygCpS7TFa6n+Aw=
proofs: AAAAgA8XtE76Zvc5atq6rI6Dzm12RRXagN0NBs62eRTkrETsDDcz+aSeGLNSfgMtQl0aYSa92bBoYpGCeaMCTSMODJIItzTYDypH3K37TKk3eRYtViVWHdAmix0tey/b07yKRwgJAzIZ3Iqvf0EjTKqGCM9ipkNh4vo34D9gwKQhwkI+AAAAgABh7ttwHobykzFV495QbzQXuDy6ZpdoqB9bJOZBQrJfBLALBJQgqjlYSTJYIDfmt+8dEnJKso4ANHkYzEPHyO0NAtApzqzbYYOCnYTCNze9Ebp+R/axjKx8htorqPuDVAEjzJNtEyMlGGBL7+JcNBDakTjcZolpw/tyXtxspLK/AAAAgA9zARUb0fvhNNrHDlS4G+sWvCpjdrm3hX7XUF1bqbH6A40xkiXPYT+x4GUAC9RlxqwGRjZLvlHjmR4f62pflYAHygfU79eQruJDK7lV1RThC+ey5TadDy0abVvL6OH/5gpkmm/kg66I9e6G7SyZun0AabLbwpolNDbFIZmp5KShAAAAgAgnDZldNA7Vr7etP16sZIHrRlqjvg+6b2nfX90xi77BAZJvMyAfs/06fy/aOjI8jfKJhjDiz/c/0fDI7SXiI9kK8aiMc3G85vJZjQv2aGiDrrX0xQ3Psmz57KbugeQoCwE+wIREbErUwcUk9azR6otVqx+vLCO1QtwghLp3ruLw
sig: ZKp3Gc2iS1r9khCzRQx3uBhaJTOIfxKgAIZViYN7NEVi5Dxjan4P5HwmRZZqSVIxipNVuTsOTABzsC5L71ZzBQ==
---
entry: 6
seat: insurgent
do: muster
prev: R9G7faoZA8KE8AOQWLtHcLKLrkXjpCLNEc7eCNLzuKk=
tokens: BLtqp4T3e/j3tVJXfU/xk/Hqkl++kTgghIyGgAfaznli3jXqEGXizSptUkHtCeklvsI4uYBgZSBNOOPATqZhTHqrWLzOZBXefTc2vYvs7OnK4os6wxuo/0RrmYecMFASyMliTiFvlwu+n0t1nRIAYIDQ0aOclqATWdE1XsHWcz6o39m4E4roUCYIO1eaUfjCq6H/nmqfLlj3dYhwckuGHHITDTY/E/mV/V8POANo2aZj0rFNVwuoyuHmq0R9YbhULm0FHJz6bdLqFema7cpqfXiw3rAwrYgH0+lmdIXJVSI4g64Z8Qb/mxy8u4VZf/+5Z3JWDkNu5rFmvGSXiJi2UKLccU3E4h4EhZI9D34/6txyzA+0AgVgP1Cg1lbTmJtu7l8ZCDTj4Ejg2Md7udOgB80nBxmZs4K6hb/7WhhdyV6OdT5Hso8IVooKkGIm/UykUmQmkr3fgoxJ3/4gyEakMuqGt6qH9Qwy6T/pgDR10Rsnvb6XhJsdwLVSqtQ7qj90jrqGr7eLPehdF2/G91ab34W4TeVW/HTe3ZVJINwkUlX4kLxTWyCzbHWDMLl3OTZnebQbTAmcefOgt0MAf+X0BVax4ubatcA+8pDYM2DdfK3Aq2v1dT41aY1DAkO8Xokt6n89Z75nIoIjHSd/OkW2a3P2EhZl5QUQnLRwtuXOaVa2OXiKuinzHLdlmgNS+5MuH0v/mXgMos4A7OoDCDwpVBKbmYjq9I29tphXY6iuTTGkWXmhGhZPdrLJ+M7MHyFE
sealed: pq1XEveFTf9wdYf5RE9lM3BF5wFJKQaOY0WRRDb0cBSptVoi2u26Y5SONDhfLyAAdUDD1p8lsaepoF/QxaEYWOcxjHVjNy9+EDQXzfoIx9nfH3WwAMKChMJi
proofs: AAAEAAv5EOqekaLM2HzQ05S/gR1TRCOQXVIhANb8PxAmu6I5DSh/zgbhFntZs0pAAPJKhcs+5x2/yUjuNr6fLdtElMcNCVjSHNf3SJMyEDmjLMdfwDRmlyQpEvge6CCt+ItRsAK7Xzuny4j57qnK1l1yiGZh2htPrqRD9UlT5Au8dpidACGWSI2ISrCdTzVIaCiTZ9aX/ufNN2Zu/hDz1wbZuaMJcU56qZnA3AO6AnpmHrb26fb4fBs+PXb8lTnOHEnO1QJkW14/B698GfTs90l65iywY7vZ4n7DU7DmE1s47q7eAc9xMwGx4H70OkEbVjA+3ap3MR4ewHLdjr5f1ORWODAA7sDvannK3s6HPL6+v99JE9KOoddQ0NX0u5BKpUMf2wGACaqIZqdjj4jUAb29Qenjq8itONfn7IcnqXDrZWi5CAZ1ofuExo1aPc8s1h2/5airVCY1492SgeW6rW0xPnsOCcmdxRKeefe3d6UZ3RyNgPaQGyRnEKHF4h+iwm++XwIMr2HPmJ7uf7AJpPqdipDlP4jm78XZO8ovYJ1lU1fkDnArgZN8aLSDgOydpMml2wsd1nI6jFScf2gWpORBoUEOSHRCIr3n8q8wEHEHK4VoXv2Vvjft297xueO13ZCzawnfvlwG/UuErsF5Jv8LLVvUg2zod7VZdvV07DEZVNRgAUNo/vGVvvv78G3BazSigNSiEsLHRd1/chXZitxKGR4Cv4D4HaZzHb81ByrknDn8otUaIVW/eA5RU3gY5TkyTgcu7vKwrjhm5d5FTTPw38BWdoq+JFDbQT3D5KCTvyNjBVyqedfm+dr2PCBUWomKkiv4EKIvYMxvcFL+VnLDO94DUXLJJccd+1hTZ2miuS0p4QoCX3aJ77e+TqDo7BMGnQBnuGf/1pc8H6N0J+p0eRyqs6JePnBP8aAsQCwj57HUB4kEMpAFs/QFeNHn1k+K1HI06U92+tWfsvOB4Hzii4YCpmizlV1kTqQ1pAS4QqzOLq1yX/fGpG33beIbVUPVTw3wsy73ND0nfXTsdM9QwQpdVk/t2kqcYfRD3eiQcz92DpX/1hQO0jhkdEHjY7RTTRkB1gFRaf73MxWPqOmLicEEWtOrWD1YCFwInBYN+G5F17g/BEC42pkVoPhyyq7blA7JtzTQ6IXM/GBlp3i6PEw+7724NeXApAzW7DdJ6mzeBNLASrDD3BzcTZGTLHPAi9T6n0TVHxFNpukrRcVJySUHA1hK7Vm/wK6/0ervRFKeS4Z1cwMpc6pQUeYritpKRQ7h2Lnf2z4IYDgv+pvsxG7fJnORIhVJFnnDgwjn1IcpDFD9B85cq9OgxTbMGLZAo/hPnTB7xejcN0SO98IHThMAAACAA4Ll0lyCp0tqW502ZgaSEzCJEarqFvhxGRcVk3EOqBwOYWeiH3BF2AMsGEE8tIWmWo4vkHeLppw1PVV/NxfNEQboE/TDvTz4K2qt9fIM9aL0ifLzWiDggCHHkf2yCLbPBnXwB7iaBz8Yz7EPVyWD1z3ug2/ls/+MKu1+3QDM1Zc=
sig: HmKAkVLXUjIb28V9ZvuwLpOkU+1H/9pEREYSh2FxuuTI4E2oTxMMgJ7nt2pWwBWs1hP8A3Q9g7Fx7zgfHrvTDQ==
---
entry: 7
seat: insurgent
do: shuffle t216 t218 t221
prev: BQXSk++n2YSJYo0EwX0Mf4DzItI7igmFfZUqKkVbHYQ=
tokens: uIFqXFxn9dK+oTP23MvwekTfSyeuRpKvmySmcUQQwG24fDYyzZihK7y7uOk4YD6hlyT8BEErvfaqojjos15/REpDn3+nZ9W9ywU+6gLLcuUL3uxxcndg3pkFACVF2701SpcN6VBWGH9jbFhNVRSPsR9p38+IYECrjhTsEMgCCzHUWzclE/K5AaFo8YRN2eGTcgpp0EaOI4i2APih7JDkSfY7ejo/l+e+ZI9XoMCh5+pdXpigEpQmQqxeKDbwpEsevGhQynW855FC+jsu3p7jBCs4IeJGvd7uex+zHcok22fk1zObe8Nj+Zc0Pcyu1u2ehNTQ6IDMjv03yglv5s69IeSIMPz50LCKcLruzLx8cHVy86xsEsiZlc9dMBaN5y0cDvxVq8NDVoB37Uf0TqThcADkygpbpUmu+MzlcG/THB68vQQztECsfGn74ROlUWlGNVQSrkg5o4UIylQ1jGkZPxAx1n5HiK2Ruu/RT35v9UplL1FmUW45CZwbWyIIuSsrsumiBjkfjsXfNRjHComLyOWYqT/4zs6zkSo+ArB6Jl28p00zbBP+3z/bxWsXO0DdztH0N96Ed0kdFPKOjVMeRtpUcCCaOWSV/aKyaT9C5xMUb1IR3tlGhNJJtEPJGlYyGhOU5+VGRwpxElVz/V+fCoen4Lr5jUJ4ORaH1SNYCBc=
sealed: WCLjpj7ZTksV4GW3iXr2+Wp42i8U0Z3+7SxnFj1J7M9aNli4rMacDqLzM9nMym36x+tydY1QGLLcglEsCfJtf9pZmV0/rU2T6yLcpi7hth+PFVZJZJiYKw==
proofs: AAAEAA2gc9urgzgNeLUhwfPx1CgbLKQeu+TVo4uasFCppFZSA/O6eLwOtaD+k3pX6w6Zzna3eBlWDzFrg/0nwrikxL4DXVWTXFraeUrNVFheIulyg38YNpszBaaHCQUqCvutVwHIoUNG7kN6mZhqVxImN7SVOAfhOtWlR6kFb+YSHH5fDXMj5lv6NZLNjELmMfxbM8co6jAkn0odqrcSBTfm2PIFhMwZIFT/xVTajbxO5dIpkenQ4JfotaHgEAvxgHRsQw3/O25bd598p6GUPuOlAP+kLIXXdmf5oroFs74DICGMCJ2k2xyyozAQhkWQdLcBYuY4c9f/lMzIN/yW++FFMfQIF/HwrIFJQ8dPh27xlKennb54hPA+62V9oFIwNIk98AM4i5Sgd6wSfR3jXCy78Vw56EAshYFgdUWZP2Yq0/+VAnD5uvMqtmoE3NAwwB7WTYxcR9fWQBiyUqPIsQ/0O5UOVktl/oHCVSjBPUOpjKE+af7CCO/2567TbaDre8ASuQEsE+YzkQIgPeXN9s82JUjS/KgQCUFUbyScPwuAfWZ+B9pOe5qjN2Q0R60V8k1hRYRYxKBn7a37zIXYid/MMfsH6J1cw6hGraVXbHp+c5wRmWtDHdp+ZLTCNsrVqCRLog43Mo+JfG2dvyXqZI1elBwNjQtbfumIXsOhp8G+3HOuAehfLLwlh87MsTFt5AU45nhd/Di0FUC9g4XzVrPuhoMHYei+BkDUXBiYevyElIGaqNi2eycjVxp/YzvBrHdthwLVks+IMtz/KYYeBsCq5q34Vew6oQ2uE8FKeOzc5qsJC5hgh44TudOqfJvGbrqKWCSc0YPl6QK5FFZyUzfwCpcEjD+YEkkTOjoYlVDVgac5wWA8xH3EYmcXZ91/Lndw9ATrdoEu91d9TSvenQVctPNzndVs+KDpY/pkxxqwdHBHDl6PUNIcyadEJt6RN9VfWAP6bxVKxK91RFkk6HpDHEwDNwk/yXOL4CG4TH4uub4yDat2RzAcZSLyh/paD//anQ/llgEbc8SkXltygPnAo/NLO6I1DpWYS6RxFNwWysp5CLUumRdCcQvKPzeweAxtIW1wgzBlcQ30i5AwTsi/v+QDWSjkqACR698gSNLtvgiVkVCJE8ajVf3qrlmUf5vi4QKOrHv3yrFNKfnIFQHJRXMl9eSjowSLB0ZEi+nMT7VuDPvP7xRJcld9k6NO660HI7F2Sb4zviCTIT9jJ0xAlOMI1MAOZTMbyVoU3QvcRtHwWlXMeKGPrL4BqLVc1co4nwWHrIA0fXdbEUG1d6TdzVKId97ctJy4ORkAh+uaTIJvBONpDpUv0Z93+/DZSmHmat/TyrZGBJ/x+qzF8PZ1Trs=
sig: SeoLW/PkxWtgHSgToqJWENni6K+x0OTvr/QpjKL/2cTQDwuGZvitC/7wBR2UHPaUYnBJyNhoHWQX7YN2H/y9AA==
---
entry: 8
seat: insurgent
do: deploy t227 in bamyan t228 in gardez
prev: YvkjfLp6oUEDrk5RNfy9jp9qspUc5TT5rdkgoZY883g=
tokens: VGqtWvDar8VKocNCRjAoUwx1bWpnPDjjvYp/gHhWWkrg92pgI5vTYKsbqKEqX0SBtJE+UhV8m2klc20pG40GUzCbrB2YnrSCSkKmSdc4FqsCfbuwy001jvdto++vILAb0jC8mDIlqSM2j89AHx1JKbj/MwpgQr0wJll3b5DXe1GG/vgVrmbBUhYCd86IrG+yYKaH3RNBIzGI/AnewhFAAvJuSuCPwoCLw/2dejVfdEnjQlJ01W24qkpsqq5DUrxq
sealed: kYVc8HNoh9djVtsOray9ZXUZvBI3TpCOJTqUAVdGGkr96bVyKptkg/+lAGTNTijABqx7j5CmzLqbR81oYyBO9uzEFbv071cy3XZl2hpt
proofs: AAAAwAwSObSkxA21M+/hZYf1tJHbN2VZ8wTF5ZtH/6P+dsbpBbWFxyvY6fg9KHXyn+BJesfdgvcIkiKJvHLZzu3wRMwOa8I7NeDv+ZNxbbHogr/aVMlF1MVxUUTVY1ELL0gb2AOvCsNcq7coXmAh0APBF7fvqgiTxhfd7wHnd2GA0OejDsUTsvS1UgCOpVo4zKgXZW6LtepBI2mm+vLCYzL5g4YKyNLHKtF1Ws0Z0WtKZLjcu6mefsxjl7IdDXhl5K7QiAAAAMAPDcbAOBloyMzp+LizObgr8zGJX8h7RBufYxLvQTPOGwY3B0fltOOV9HQJ4U/q86j/7E2nlyEscanGOhIzOZFaDoDmcxi6Ucga9rbnvGFaYqSz3SGi1yOi7SRpRLlVtTgBz689ATx3sIzfoqfGzOfEUCUsPIGOhDm2sWbAn6zzXAn3Xsj1iG8lJvsg49yHMyxELTtftuVp9slQ8aTSHsNVBlHXxzui+0l+QKWrvHsLfLavLgiINEV0C9KMlxD8qHs=
sig: BC85ZkEs/Jt34ewIQPmrChzoq2u7dEk9iDNz1oJhhlSVgPEjrsTpfljP4tPqIn/80Gp64hMVjd9zTkbQf7kHAg==
---
entry: 9
seat: soviet
do: deal
prev: +Rr56WEU5KpCvbGneK2B40malfqdUdnCLjt961murUU=
cut: 9+rzy6I1khelUHqZrJYHxi5N1b2RR5Z+kwmOnA49u8U=
sig: wbUNEhMQmC5BC+Duj9EbH1xO+vkw9HJ7QYOLmClVjHq4qPonJaV1dNNORoPfaF8znC/rI2Tneaiogrj97HMvCw==
---
entry: 10
seat: soviet
do: mulligan
prev: DTqigKrny1kwAieTOxU7udujb4XcFn7iPEhcO0OaPJs=
sig: CoS2RgRBTrn6D1m9ZlQuCXt/4N4kSVF3O/j/YAkgRuZ2NcdoTpz9Hoa6lZM7yXGMXQANoP/NuOaLz+S8fWmXCw==
---
entry: 11
seat: insurgent
do: deal
prev: m/YjRv2aaX5lP9jamu8mYyM08i4IO9w7uMHkKK5lTVY=
cut: elrTc/SDX4tkCnEM7P0YVN+Z9jgcXtNnnbZZm6eAl2k=
sig: YoqoJI41ap/Tj7sX/QCJk6tTHuyCiKty1lnV7xTmnvrCGo42FOjEEi8fHKDA86VKWi+lEgWmvTFhC8dQ0nAJAA==
---
entry: 12
seat: insurgent
do: mulligan
prev: oGwIWlmq0bBTRNGmXRSVa8/+zT2qLwiuEuoVfr4V9Y4=
sig: Ay350QbwZrcjC+Qsu65+t8JyZcwRvEv5t3YgC2z4/Q38ZqKspz8uuISUJEAyAn1ypcz7FVvVcIkTl+t4D4fvBQ==
---
entry: 13
seat: soviet
do: deal
prev: OC2agkMpSzZp9vvuyab4VKQhOVoHg+94TpDhQGxN58I=
cut: hA3mAP/Y90ZR4n8PQ3k28TLLZzz/IyFVUfL8m7oE348=
sig: TqDg5H6Hz0IC7TLmVvItmGwfghX1jxzMWALeylavnLDBPjc+FcqA5M1G6cBgMQ9U7Rhkw/wd2VNk0nQh3kl4Bg==
---
entry: 14
seat: soviet
do: restricted discard t185=armor
prev: tEok2REEEc9k3rUkf0Ffp/vFyTjPur8qOVf9tE5x1uc=
proofs: AAAAICBW9otgH8YvsikZrdF5se5m9NTMJOy8Jobmd7AbJcQN
sig: sA+Fen4AL+GP+Q2eXmG/hIUpNUSZ75yRDteczUJqjwo15gqQzIaYgyjSbTIxbAzN1QMB1G8Uh+ftUeneiFNLAg==
---
entry: 15
seat: soviet
do: posture t171
prev: keMlNFYi8nvxxICAdJcPSpYP/XOYYthTmgMXjcOEdsQ=
tokens: 4gjlz/MbZCy5zkZvTusxRBrpzsVPLQyk9YpWeJyCsi4=
sealed: DxyZQzwrNVP27AE/H+AeaNyph8DEqURaZCuNqpwq+qanTxFaQmWyrWavmwvkPaYa3NWQf2mB7wbd1uhe4m7YI6wtF8Mo7h8kxQ==
proofs: AAABIAQwZILmXaectz/p5Q66gE96ZQjG12EyK7r//6mIveveAFADGEP0+yNYk0iGR/8hZpkNQJaEReLPGB6CXBl63TMDOYDEZAP1D4IZYKUGGvxQJOlDTM4Tt8zvOsc08oeRLAS7Gu5fGXy+LsPP969HKjafon6o5YQ6G9/kyBBdmCRnCbTdXrbNQm7SGxjRis5bQCh5GJj4bpDe7jv0z5sgJwMF0MLwsk4hnZN7OVx/Je2LLURwoD26mdhTPtrbpac1zwfLKb3Moidv0Udnf/+N4k9umizPVTr4KdYjm97Wf+j+BxBj8FCnk0HwBqGb03BHI/jmeripnjptGLu7dNnyCpgOCMDhdUIoxy9DS8UR5GEkLsaUQT0cywsXIqMtwawLOw==
sig: vicasbtRIxMMCLXTuL0r/ipgm+RsV4m/ApBzLceQr8VVeT9Bf7T2Kc+mBxfpKjPzWzarHvPR8vOZn4xmtjQRDg==
---
entry: 16
seat: soviet
do: posture t170
prev: ndrXid75srrLBzMkDIkRw5v9Eoamam4IkNeJYSn2YBQ=
tokens: Gi+R/mkvxM6VeaHZoE+pzlQHzypD+bzs5KcY4ZTprFA=
sealed: 92mowHAG9GCFODUrnmt5nuq0l/TYbDLIkneC4D2rGRsno/rJqG+wlVllR5/zWr3hLzS9uZq8RQjgSBYcfF1YJZC+74ZuDUT/UQ==
proofs: AAABIA+BES+/Ttgu3b397PBHjwLM4HKrSlWRiIAK8YxiDth+DqT1AmW1TzShBNUv//E1HGNVJItJSoYgVgztMTDkkfIEc1sgN7yG0CUNUuWKmuf9sdXrway8FOL6SupSTX3AOgPJ3oLoENUADoQmXohUiO/EVYji3iexMdaQ8GLP6uX8CCwcmVnyiHNpuogKN17nPZbpX6uhTEmyj31WZd2WBqEGXL0YchQhI7ut6nhbYgEag+u4nqlzvK0nAptEKlX3GwMGvVndc4lHuK3mHMBqzL5/GiXwkTUhVGRImuNyUtQwBeQsDMkNQessgF4eMlbGflUXuZTiqo5t2SREUU9XBo8N1rdwlvpQio33ZVa5eHkPF0ktEqOGxOCmPrUmg4de8A==
sig: R3EDEw3TIx54GW5lc6D0gTt0YOMPdOFaIqijiF6Z/KHkCAAFmChmUnGbf3HE6fBSGPcgi2QnQ52Nod1lsdH0Ag==
---
entry: 17
seat: soviet
do: posture t174
prev: 4yy2MG7yp4HKssTQ1N4lH4zmR8syo21utopV4f8RU4E=
tokens: 0t68yQ2IzByqpZsUTi0zlFibMCYengdfj4c1zm+ckhM=
sealed: UTfWPoTNE3ge970t7Y1r0YI4QzuDynyitypOE6de9K8jM5Cdg8PbqwOPVWN7wUVXa1psoWHdak72oxfrQaS0gbXDVS1x8f3OMQ==
proofs: AAABIAptl7QsPQy3vczonJ1vtcmxpt5ssm9y1m13/890yibXBtBJOA9Mt5md8wUFvCWYbULogZ6qnmovV3AyemzlVJsJIvB6iV1h2BEMEVDLcOH28NDo9FPbmwL6llBoX3fCiQdXgIDsaS2W27xTEVfZ4F501WxRaIkze/XRswvumAAdAElqrrusZ32tozhWv2kXvfga5sKJ4nJrfRI1pSs4PdwKC75SwRL96eOawXHIZKkl5AbCvRy2q+Ih+GqqK3bRPwWMgPxR6cmYXTkSQR5Pg2K2Ju88w4wHiQGjxKSgV0WUBeA+r4RgHwiqSF19nEKvmEDWTpPpJWahkQvnI8EtqA4OS6fh0TcTdmaXNT+WIKxpnCv7j7kctfMjGUSyQORmYw==
sig: oFu7S0DXti6mu5ESsA5i7DstxGHbTuwiwzffX3vgEYEVRqPYsW1xlUEimnyqF3QmA+QRl62Y0XRPS6NY+SCiAw==
---
entry: 18
seat: soviet
do: posture t173
prev: uurNQQn28iN6IkWForoa7DBQHNDxYhvQVXj2MOGiQ0s=
tokens: vE1yJfZ9wHstrSKbtCCkSkPjUD8CX7bPSIjQPiGXvHQ=
sealed: du2r2/dJeH1VWwc1qWac8Y96qghv698QkPTC2w//wAT2WDYG2qWbVXFlUL9YmfyX78MJLqsv/hyzmzgQJdd++lMnFtHUwcoCJw==
proofs: AAABIAXnvczKG3zEoH6qR6xUATzencDXiOjr1nebVJxUjiHLAR/Fy2Pw8hC1wvt0vycwFwm7khkwDz1UgVZo7xf1/TsGiMzwpdrXccMOxzldTXeZRvvLdm3PsPer6BIkLKmDeA/eSvKcefYn3ndz4DIHfCmZxhLrJMXilbace4UOVwQ4DCjYMPCcQhUqoO0+cCvXFFSPGfvf46lBXuVtpa4Q7wYO1I7aV7kHS8pFEGSE5ojub9VC++hCQMVte7bt5LnKKgjfoD8RK4P7CF6Y0ER9LMwkNfUKx6W8fCSUQCr9G+nYA/kFu/sY4qM6bquyHPXkcgn30VsvAzC6RllP47QKbqQH6apLpPSZ9Z32NrS4rSXjMFWROSwaGe0q45N9G2rNVA==
sig: lTF8jO+v7xb7mAcNrxNz0YDxVFxasTgym1EL7nq81TqxMtQGdrmm7S6YM4J31NwH7T49lhSEXxHwjmVLPd5vAg==
---
entry: 19
seat: soviet
do: move t180 along shindand farah
prev: xs1Bi/tJTY+SALOB9kiuW9ZxsUVwmBtnYp3qW9dutxQ=
sig: MrzmoEgj+jktdZYHwahnOG5IoQtPbrW+lVqQdw+2VmZSFdjjYe23CFRTzvjMGW916TYtu9u/ABbAxhWfJ4X6Ag==
---
entry: 20
seat: soviet
do: move t176 along kandahar qalat muqur ghazni
prev: gfLa8Hq7Dfjfj75jeX9XTnzcBjDz2APU0RFrZre+zaY=
sig: Nyu9S5Bwp5/A5l7zSlPDEXDPx3LkqdgIHh7ue2/kR1/P+1KC9eEILmBhL1CI17Y+syt4OIHZfOxugc/XC0GiDg==
---
entry: 21
seat: soviet
do: posture t172
prev: wyc9z+7zsvkFRQZA17nTm/VnIh2JjpjfVg7NPbjGJJk=
tokens: cG47yPQhsW1Gj3iiKyjyEk8XJngv8eBRQin+3rS+ymE=
sealed: /eqfz6Z6SrpxXGnRc3PIEQGLy2HiNXJp2rUMV73ZYxuC2rokGCRMoDFH0kBkfDghteDOaTXQYOpFmvlIfRbPpqzDYtRVx+QGyQ==
proofs: AAABIAlS3J0UwaX3X8QclUSne4Ksawto7PZM8RNritRmMFVABlZjP9oRNya39oERmlAVp+qsBXtHy+mInQYdGJ9ZnbMKiPdgjuFoCcZhb+Qzchjy7ZUn4gP1lOVZREK2sryuQQ73b6Vymwu7/FapLri8hqPJe+PsUXj/uhdTotdtx+6NBra63aktoC9na8fYUjeTRHNh4ZHN7oOADsE8ptZNQkcJdidzk6z8J9pyFk1NcVVz6cluZeBPCSya8O5OwvgjNQDsjNJpx+mHQ30PXdcZA5LocDYgz/AY9KkNyzy8ALLTBcq8epAJZEscIvM7LrErakJikH1yWio5g8iOwLfrWz0NwtsJtX6qitJOvUuH7Wox3UeaOVIJj9Jsl88zoel0lQ==
sig: jNS8PcgAbkPntejvyWpuLNwvefcJZBP16+1lQ1xeOtEBwfMfs0jDTQSBIzHv2hTzgZhFlf8/X3tclC5ybYd8DA==
---
entry: 22
seat: soviet
do: end
prev: ORoCl2EqDJUp/f85Z4ub4XrYPSgb6GKgZesIXF1/o5I=
tokens: 2NN3uy02IOrVva1OZjmjH90A/CukajzhGl1pQro3oDIY/dw4wBvmAhfmfbsOBOkul95esM3L25K3estJOnLrMoZ5u/c2H754mwBCL6ZrZSMrtHVpnhfTM57c6rNyWvRFxm9CMVquqpEOee97vS71cXsaizIFUd0UplR0uWCSB2bqd+4OspamZxwEAXAaGvoPC6ULRPDZWzQkkEmXzYRubHrdbliIOm1ylmC2oDmQ4IfoCSXbEgBbfis5Psx1AwkURMgoMB6iSC5UHssA6Vz9nPUS26IZDvqWqw9N0h6maUI+MZqR+I0flqQ6dnmAV1kr56ejcEO7htkq4m7ky05fZlYIZxQqinneR0Kxys0ljhfLDvGAwLddD74aArVfFK1Sjg+zl2DEQ2kRh0p4tU6twANs1NQWIvVBq9zQjKpu4lo=
sealed: nIHfT/ZWz5l31ti3F9klQ4/UKB1k9/0v12lZPUC86mkodzHxnM3c6TGffjvhB/7VeyvnLn1YMijdQIBEsSA/lzQyS9tmUPtyL8hI1tyXnikS7A==
proofs: AAABQAuRvpaQzfRrQBsvTKeopmKwIR3RWh7pkp22ok/v8TlkDAtuoGRGZXDmi7iK4roS/zoa+z+HfqkvYLnUiLXp4JkK2JO7MysT7nkQAFYJlMLPq/5G0NfJ2OB4/qLHC0ttUwQQGb1i7a9m2NnoUBg/IpLx2AKxxht340ob1cUYbZMVCS65f6IDTvxbzC+nBChzJtF87bjbpc6WACJlszZ7QRYC/zabJB1XPLfxGj4JPaz20pQ/JoDriKqwYjD1GtF4MgwvAJvJ0aXmRoQUmsmXOanSiRHcBVo7SFtuK4q2huYuC5frDeFQOaPgN0w/PPubTYIC3kV5nBTHJwjJEdhypIMOE+UUceCPGDqqPiQgZ0gqeNTZTMTu4TELidLVqHjdAgK1+FkjPzwlO8UPmYy0tCjWekm8SD6pdB+SIoGJCPee
sig: ObkeptFpVfXc/Lbc3w+0M+/QP7IhWsLGOZfLMMlJuhsXOlbSrgb8QJJcq+oyWpSvCRcWOIIjPyHq1EfLfuc9Cw==
---
entry: 23
seat: insurgent
do: major discard t239=shia t242=lashkar
prev: 7cbm6USdL46ZKzG9kKFmDcWhBhsI1ycRvto5PsfJ+IA=
proofs: AAAAIC1hoaHofCn7riRs4y69S0LA9+10hCRTMMhib/FX6IIHAAAAIEbBtHDFhuw2qHq7vwZ7/CV9Qz2jopRN3hKbRRKxvZ4A
sig: jJlxhBlCktf/QZzbeacHp6N2HdD+auncbhQB6bEwVgbsBgVSTUw7IwgLsWtd/NdEnG5IyxlwG5cvM5kcrOjaAg==
---
entry: 24
seat: insurgent
do: move t245 t246 t247 along bamyan ghazni
prev: 7hHEIoYXykwfxkch+OA5Lr41WVsRowJJy6e5+p05emA=
proofs: AAABQA2LQhAKYhJU03uiSYH961Uexbuv1yzd7PxcBTwki3EjB/EvM15FpxJdjWp/sSo43dzNFZAeXKJoq+F7DpR674YCUdvvYYClmDUmk3zV6bME1yUebuzbEZJZGIYf5hZPUArkZ83+3HMymPuTTgKJ+kLCk8r8aKnQOtCVyCmdx92VAGWLmQZoC2NOuRK7PdK/2J9KmeJn+/6nvawzax4OCeQAdkjHevNs1/ht/EfIoW/Cku0zZ2U1PW36kM471oCwtA2Rp75PFGHCcsvr5ySLZ/Bx3kf1TYzdaIyIWTfkLg+uA5TFxnZ1bymv18eoggyG0c296d+EF+sJvtIDN0fO8RMES1QwqnegPu7wf8tRDkRUMslHHUG1K3a9zLBgAjSlawe+q9cjyS6bhT8nsHejprR3e0OBkuIStEpcjscr2LzQ
sig: UvIM/isk4mecZpnI7H59Ibjn7O5SeE/PsKoBnaBmGCA8QH8nzsJVelPnd0X1G30X6al4qMQ9PvSyZAjv0wbtDQ==
---
entry: 25
seat: insurgent
do: move t123 along maymana andkhoy kushka discard t229=shia
prev: RKcVSE6fpg+C+63bQkliSeL0KiK/DlR3v+KrdFmuoYw=
proofs: AAAAINS9PHLWZt2XN8eDRyF/5AaHshQz+e/KJ4Zii6y36mAB
sig: C5h1cpKRT3mvUzz2t/0pYriqOSOICPBkTYfXSalLLXpI0CelsifcaEKwAv2j+cRcBgapRHu90NKFs7KujxEaDg==
---
entry: 26
seat: insurgent
do: move t207 along panjshir fayzabad dushanbe
prev: Nu7OV3kMRoA/hsdIbqZjELbDErccF+OqnFDZ9GAwBEs=
proofs: AAAAQAZs7TuPnosMCFPeXDrAqaniUW4HdPq1ZIhq+O7g1cxHA3L7m/vPnJNDPOWXVmRu0jWWtak4Yki0LBXtVmQer/k=
sig: rSyZ1rixEYhMlXpqKz6Ho8j3uEuNfNyspqLKMAYtkE3x0/ur5yOLG/EXWwfJqIWyW2lA39kdGfFoD8zFpn6pBA==
---
entry: 27
seat: insurgent
do: move t209 along tarinkot kajaki delaram
prev: v6nlZCw2bN2EspOd12s5Ah32Rhr8n8F+Hp/lOo0LaYA=
proofs: AAAAQA3JoSuXqsE67mXEof45AkXvpLkxflm8dTU5vX7UbN8HCAjZ+lGNxsevexMITxEbIKtow4cfkp4RnLE4fxviFOA=
sig: m2E0gvJCWhM0tHhWrw9l5JvD2gY0qZc2p3YppF8ijiGrBmvPyw7OCrq68KyZEdj24bEloN13Af+D9AMwCV2EDA==
---
entry: 28
seat: insurgent
do: move t208 along panjshir kunduz
prev: lM7HSEQAcOaDiNYaQVGsZ/I+LxQqVjD3LCQlxbokfyI=
sig: vhmmXVDk4TM656uogZTry4grCriVpfVZ4Ixz6OSY1MUAU4gTF609jW+XOHPOxuKSxFTEOJc/vyRBBdhU/0sMDQ==
---
entry: 29
seat: insurgent
do: move t135 along peshawar gardez
prev: 6qIWU2nhhSrxqf2h1b7Xfgo/kDPJv8j+fRwMixCSZc4=
sig: q/G03dtdU5uj/6AutPJGeLXFuCRoiHVyUOH4dVorQqwI5RZJbVDymCJiICErdThkPeEoiM5J7dstDLR0ogRCAg==
---
entry: 30
seat: insurgent
do: move t210 along tarinkot muqur
prev: PgRBHCu/s7hkfP87Ja2zR8qtRq4P+lsCu1kwOmpAsYY=
sig: kQCYvENOnAUFeTNaTpa6gK1bNZA8p7zwv6+QKLf5f0ZO3d4u/MQmn7UlqPOQd72APm1jZXhK0hYqOW6wtdiYBw==
---
entry: 31
seat: insurgent
do: end
prev: 3STO+zUaZObPXivoc0Ff6+5EpQqwgK9adxL6qbsIJU8=
tokens: CshOwVJ24XJ96cmGkeKZ4lCdktKQ34J/RurcRtoNymRQzivDoW5dJQ5fNFiL91eKPZmXmNIUJpr0uBwQC4JoFRqZHp22rUvo7qVKloSr9nSZYv6VmUIP/uGoZ3cUpo1jbJqhe3bN4TTB/ml0V2D7Bwcu+6chUgmfZP984DhOFhg=
sealed: W/iz9m7pS1kLa9mZPBskGW84E0nbr/tRybm0WVTopJ/YJHieCeNq/FzIZYSdbb/aab+a70fiXnNvx9oTZPgLJPzMQV1XfP62WjKGLw==
proofs: AAABAA2E9blRmZfv47wYpmLoztY3PaOQnN/xOE5nC/e0+AQ8BiQJ6S+yosNA3huQqj/+gweyx6WL19ILtPPCbl5oQ1AJ40Kb1ZhBugJmYAVs27wmOKuxQ3qtqIoC1DFp1lAR1QbGKWUYn8fuNBpMPKAHbCp4ganw5xunCjkW7DMV/st3Be6Ggl5tXn4CjG4PEZhCLCtNe2EFmTTnqdKhOsYY+fAPV6uyaxelAnZpi2LTDsNp5tIgiVpJwjECF3eENLgrYAeJgVqGW4BKgCVPT9jF14v14QKY1sGNXov+1fHLTL3JAU8llySh9P+pEp4x7ZL5xCzdKhMVP281kzbkvAGus+E=
sig: H5aJIKuPlCVXr98c1uKC2/Jq2oedaffg8GZ9RvtuGEMyO0wPSe1klenCZxmerJZUXFnJaIVHmkClSbyb+vD4AQ==
---
entry: 32
seat: insurgent
do: commit t247=lashkar/mobilized with t236=lashkar
prev: 6p5WKfkxIWyvS91USxskxUJ8njiZZ3RgnzXg6ylG4+w=
proofs: AAAAIIrfw3a5sRJayKwdU2KrJloRmQ4AYBmnDIh/yumYk9kIAAAAIEoVsQHwMZ2a1b5su4dEdsfJbP9u16AcuDkXLOimEEcE
sig: SnOD3+1i1CPf8v0lEY3Jrqv3MxckDHCXquFp10lHLhNkEMt4isr+GsChc9SF/KGcOUbsIpgOqisfU5PbNwfFBA==
---
entry: 33
seat: soviet
do: commit t176=draf/mobilized with t197=draf
prev: 667bcW8PR9nW7pYRBZIrN9t44Mj6XvYTHx3VIsrHEIY=
proofs: AAAAIE3u1SNtdnLcVqqhXAodCpiVnBwBpWEvsh7tVAFep/AKAAAAIPaX9621o1kEZbQLTUFABE5SFsLYp4g+/kRleUqCmoYE
sig: CzkPL8gEfoIObn7xjoANsOYovOzUCXD5Hc8kVpziGsgPhm5PMIco6rzFG8COxije406ZZeTmhLLTChCwVXCRCw==
---
entry: 34
seat: insurgent
do: commit t245=lashkar/mobilized with t238=lashkar
prev: lqMu/WioghGbY0Ng4zg9N5+0Tbo9m4HuIqCbqpT3LNk=
proofs: AAAAIBjnc02COnjpkciXXgN/cfMttaJUlD1/iD4ZA+DZFxMNAAAAIHgQji+aP6rqns75bavpR3q4zGU4skp5gPW/Hs2a874D
sig: AS0CALqfGfPv6r3KkUFm70Ia+lZVwnJ1bUQyiRm35R1NcbKWyberxhxDAnAYjIjvHhpT2l61ONZwPq1HFLBeAw==
---
entry: 35
seat: soviet
do: waive
prev: r+NTZvbqqVGC2CDq0epw5g3YWIsrWWATTvNx1POA08I=
sig: oPs7AebtocwwEtmhmiZUMJy4UOnbV/0WA6gfAGTkvZmLPqXPhZakaOmko/woS/N4IIedDZlqxYN2EYr/xTMSCQ==
---
entry: 36
seat: insurgent
do: pass
prev: tqfpSWknDbJktttQAYID0v9OdnqrYq2X89TkVBgICoM=
sig: Rolb9gXSxOsdD6GZY255p9vr8PIVBo4YNZJ3EkPt6N9wsaXe7IocePPEKbTOYIVhJVsY4ag3cby1AVUasNnVDQ==
---
entry: 37
seat: insurgent
do: show t246=shia/mobilized
prev: VdxzFUWxfkQi/3AgALg2SlTD+pC6/0+XPy4M1BELUhE=
proofs: AAAAINMd8AIPgDuPfCEMurhjLChZ8uMZrUkVAJVY0l43haYF
sig: Xjvb4lcuJXo3DuRWmyuoKNNlaUDoLhNA/d3zm6rCQqFA57Kbqegnw9LVQrlpULfOsDwl4JUKfABbdBYPmGyvCw==
---
entry: 38
seat: insurgent
do: retreat to bamyan
prev: fAt3ubLkFOHVwKAlnbvTcTUQVfBrHPXyoCS9MeoHQiI=
cut: oKszhRZuoPHYQvaQ5leIjbCb1TZy1VeSL+LW8+RJgtM=
tokens: 1KKG16S0aBNKeGglwYJLVvg3jCzbgYqKdv6i1wYYQ2mUvG0/8eaKcRqYNc81jHVMdty5XXXAvUVlIsD4Z8IrR4pXg7QC9Ist15MSEm7bAbM6p/eeZ8imbqT8q+WPSoJj
sealed: JGQgu6/G8omX8v+EHeQL2BK4hVJh9vCbLvOTFm0DWJoONfcMxuV1T3tAP38kA8iFGpyCkVkVnfj0hLFEKIhDb2uF3e+ZBaW0gVgP
proofs: AAAAwAmu90fh0YXhNBTUPwTCJqgHaAaGRYe/EN+p51QagEESAK2dZ32fIEXJbA+nV1lQVy2ByhqqbS/SwwdITpku1bwES7kzaDipcXoeY3vSnfN8IYOgxmPV5JEZflSAhh/ezA2XfiC61AwB8SaYtL5rCGqktwb0yzBE9kAxYe2rgy8TAJblTLDmzhGj1DSPIMZd3DUAaKUyP0gFZsBvAnuDHU8H5BOL1FjxE/ewjdG3ijG54LgXUBnc3g+mwWEABsNxHA==
sig: lLC5neVw4l0HZ3nL9mdRwE8eR8i6HASVJu9jNv7K8syef1MU+3vnXxSP1n9Jy6uVgGFCUU1/pPozACUY31SzBA==
---
entry: 39
seat: soviet
do: deal
prev: 9YQxeYby/AgeALSvGJvYpEH8XWbpKaJeiwF3GnRDagY=
cut: s5F07Q19dKAbqBthGikh/RKWlyqbd96hSkUKjebfyDI=
tokens: aKeeFL49QVNvonYtCRz5vBoTvKrSQDLKdd2sGG3p+QRC4NTlCc0UvWsSx665xD60g9HKFVNepyZyUu5KpbgYdaQFBxBt/uuMs+fbU7rQbq8aok1Fob5aEjmmxU/thG8x4F6b2BeI4b8gtyWP/OZgP4SHR6Bcypok3wxIQkYNWyhQlkW/gv7AmM/g7M+gCNaBpwhojnjBgCa+lGgLvMv7OA==
sealed: xN8x/7b4RN3b7oVGFGPXmHZuh3UrMWFyDwKeroptAVVHpCelFeg46HOEpqYv67GtthxEShREhZWES0NQFexlmu8P3o0IXh7lms9EzW8=
proofs: AAABQAdh+wd/053MoFE8Uc/3dG7kiA7n8/7sKLhkTxwxYWQRAbcu+MtAn/R/Fh1INlNcGW59qzXCoH1B14S2CvpCEioPvWMbgmpJou4Syl+T6mlTRopAy1vHJRLBXbGOD7SudQcGDMEHMbQsNtjOtPDIBcE7xXrenbqfWxT7VC23bp2yCSWzj5RLbG/+s7UFfPMSdHJO6RO51gVoUnhQiyYEU7kPCBV742lH2rqFHgf3LFaWJjQu2xtuy4PB9n4Zmsii+winDoSiQwMCMolzYB7wPG+kiIcQFArk0LE2e7zOyuuRBiwaCCCNN0MH4B5LtzKOKcXkp529fT1miizGeBWADJQHXu4/vXyugbE38dLjnMNj9KDfdpRUvOpg2ozitoy2+AmUQv0ocp6amHk+dCNs8XuKluNwk5AhJJBwqdrq2vfs
sig: a87rasLLseFH2V8ipmHQrJVzNNl6a4wsP5bzP6RiOBGZPSqaZY5hc+WlwAmlxkfPH/J09mXMmJbMs1+jaOU6Bw==
---
entry: 40
seat: soviet
do: urgent
prev: BqBfb63fMWC/XRCqv5BIdJy9BMTPDAIl9kP9sn2ofqY=
sig: 2qJNi0L1FGqqPXJAS3MkWIL9lxS6oMxmxKiXY7QlrBFRbHiC2QnXhbB/ydICdDHJa+7xWYt9YD0HIeLHumWgDw==
---
entry: 41
seat: soviet
do: move t51 along turkestan kushka
prev: OqVAbfe/EDga+K1ZRMelgwFE2nzySfjlrswy+i5QcE0=
sig: pCCgpV5SeHL3WHRz+yy0TsbQmDcu2e5Twt4yO6H60fxrsRtaUJBG247WjCxusqUwH5aPdxpxLwp2WIc7iNpKAg==
---
entry: 42
seat: soviet
do: end
prev: 7fDSm4Es61hkPxA/y4qk3b+vPd0bj0rRe4F0uWoBf80=
sig: md62u+PiqTSVqDMwc3zFbUVKr4pf1l9JHlwyxdFFfszsQQwxwObY0a5ybcx3ik5bXSWqdl6x/Qi7OITA/QmbDA==
---
entry: 43
seat: soviet
do: waive
prev: ZiKfZILGSIL3pJ4zh9c8h5JXEPsKwz9yyYKA6p5nzK0=
sig: ajWxCYHeEVntAbUSFgN/esGZS3/XCDQdLAUqy8+j89OjI8DEO4MLIPFKlksDXlVLUrQqpZF7ylbBDC0+cV7yAw==
---
entry: 44
seat: soviet
do: commit t51=infantry/mobilized with t273=infantry
prev: XGHo528wWidwgiRtg8SGV0boLPxO5qzE/YMOgkYcwAQ=
proofs: AAAAIBeB55dvbSdJmdggwnDPgyBmiXNb0xUS24hFMH34cgEM
sig: Z+cYIKOpk/U9+tBFN3Kuf+xV5mNm6DIcBtu1qCN+s4kJdF/QKFyk6XEVLZrDZJfHMrRCR34tYr+vTrBRs9clAA==
---
entry: 45
seat: insurgent
do: mix
prev: HzPbPgalh0WcXguvbIghLWJqQkr6+aNdrgZ7CqnR4Yg=
tokens: lJBdvBaQGKjk+neDBwCpZ4dM5ew0z56IQAhq4+0wdney2EgFTZDOHKgeI74GD2IdpXHxI8/7+QiRShc6fXjUB7iBhviL7+HkCXJeLLbGaQg9YAUhpSpQHv8siwh7V7d6
sealed: UDunaMWLgUYVT/nPeF5eyHYCmJZJnGPS5nNq1GN05oFSVHM5PYuqHusiWejVeAsoG0P4gplZLTlhBZsmpKbArIbzY2HOipZsdKx1
proofs: AAAAwAtAPOzHmY92hXfIXZEpulWG28cSJYKMoBCCpoCKlvtzBbyNMxfW9Bqb4KdlCcpv9Bd3dD7Cbe9Eh5TQlpedMGIAUz7fOR9dht1WT4UmnAo0RI28Jx9e+ASAHIDk0qFr0A/+4kAulLiiLd8yuNdlWEXx96iXJraLqJcVVbROt550Aq9iOCLt0OxIlM8ZVEQnTzVUphPmQC3rSDO0qckTznQGeeMaoDyIIgahQH4lyCFCnu6/y6fyq7C+21czFAjYyw==
sig: DfDCCdBaRHbvO+zHfCohz0Uo9/qt+pMOvCs4QvyG5VeAWv7GzXrSl/WhjVcOyp4qlFNJ6g15+Isyxp17NQTOCA==
---
entry: 46
seat: insurgent
do: challenge t279=defectors defector t132
prev: 1OtVpxqo9uyzTRdsoe5Dic86Zro/9RofUwqhwidqG/8=
proofs: AAAAILDQooG0QtHSZiRCBh8q77lcJHqrZflTthnzE8Grmf0M
sig: OgPgrJchL8vU6gdcM1N+jC2zaym5nKgmWBFwl/LAF6zFhA0iT2DAXKeFXPbm2tyt17oXjXEl3V0nMCOpg/q2Dw==
---
entry: 47
seat: soviet
do: answer t276=infantry
prev: wZS/jkvb9TLzyBQ/r0IPfqKZlTVC0jcK9aYVXj27qQI=
tokens: aFhcqha5kiO1yMo5vau+EluI1XKS2Sfchhbbz+BUg0PkbB+BBuGryoLGil88ZzR2eRoMdNtPlGcVXokqEeAuBDItW61sd7aIVVS3e3Ax7TACEjf6LHZkrVKe/CbHzHFIAKzOxq4Cp5P590BL+u9K/ACIJQqtoqABb/QRNoiszyQ=
sealed: RdhA+dGjNT52mwrVZTbIziVoAer8lqHUI4LXETtAvVtxfcQfEjhNhhin6VpwnfC3li6Xq5pR0AmmUnne0nc3lqakqMwwTTZsmOVydg==
proofs: AAAAIHiSyweQp/QkYLe2A6h34zH55Ih6RE1tprLxGt6ViQMCAAABAA6bpn2ETq+RHGiMNv0zQ8S9OSh0YPKZf696IZgX5YD2Dlrb7ku/2VFbFBFbY6EbtMroUWYEKIk7zqNxGDxCdz8AnUHNfQQkaMN2mDGMJd09E6JIoQSCOijWAgqWa2r2Dwj9Pei4WP3CedcnNUjGbPvlPDy6IzOtbsrA80WtfmIjBtmx7CRt+AndkAHDqnXL0oPheBLal4hqaeAk8tMas6EMflb3uWl68BZUAnxUQlHv394OoPPAufaQTShOB9S+5QfZEwlKunudnaLtcDR8w06UaH1W68wmNA9wksIy8BzlCvYhCwolXF1ovWHCoxMiZY9q1712+2P0/Fqkhfzba/o=
sig: 2+vlGqvzlUMSMkOtRX6NPanw5TJiXfmTqeGUFfMHMNNc689as36l6ebeWQ2/bIvXdbSZ6ev6WVB6zWHwobjICw==
---
entry: 48
seat: insurgent
do: pass
prev: I8cS2cbXWBz2ZugaX3JkPpYjYDrGp2ibPwSdY8oq+ys=
sig: qGaZy4nzFI6qhUHwitT0icsDYQbx53zRkayVHglUA2nkhw768t8hIV+wWqRU+n+4fp3/G65Fo/L+yB3GnAuNCg==
---
entry: 49
seat: insurgent
do: lose t123=lashkar
prev: vpT01kF3VU0cpdwhfiS7X84z+6LK+sEFS+PAl9B9dEQ=
cut: Ypgri2+1u/T+sLFRpoVypsR/XxpuEbJWLS3rw4FspiM=
sig: Jp7JCxUZos027RNTLwT9yMmVSnwB7DfDYYl9KTBftHzEy6B0qjP0brOw0CLxATV9IuMOLS/jjtPNk7EGdYxWDA==
---
entry: 50
seat: insurgent
do: resupply discard t278=draf-mutiny t280=sunni
prev: Mhpy3K45kCcj51UmVknBdOOr7FrlDKnAAl/0IpMXXhM=
tokens: 1tR3PwappAS23wETLvn2U5oFSy85LpQ/l+XU6UwLvwoa4XoQGjcdPv76Yy6s52lGe91tDUuwwqR57k4jtcbCExrlyCc8Wt1Hfem9cls2aVGYaEOGLu0AaqCXJi1pvuB7bHJpbTemiwIAnE1bXgB1fz6HeULN9ZNsHTSZoGKUp16mVeEQByv5xZFtAMjf94K6KvJU8mfQXGiCYuWGxBJOYnQ/gq9zKS6IXsdLKRUBlbJ2SjRjJ1GsNQFLe+ZjoRF/ZpVistiy2UQXhmOFWqVwWtZe7W5diEk5G5o6UO5Hz33eFIOoFczg34mfStuq4JFxweVwrG1P+oSgmqTIQ8rVKupWk8XLlCTO/ZvZn13Q9tzNNB8mIQJELXiA4oDwCshkrisSkizsLLCXiORlUB/YIokn9mTc2SZ8zzEJYtw8PHmMyKt4VdSkizL2hzneziQRsjwCCYDUvM9b/5+T2pXpTA==
sealed: 5mD46VTHw/RqD+GNhqWcNhRmTO2mCmJDBch+OvQf6VsJ99D4vQdmfKmUF6QARKwI819czlyViKW+s0nx0Nnlatq3KwnSIMNpWrDgXO/LdE4e/sU=
proofs: AAAAIK9YNqZK81CEfJQv4s8t5zjH/wUF8XQHLWpNmHYO/iwGAAAAIE+PKkaTUIjYnCIxIC2k9/TBPRYGC68K0POwgGp4eN4FAAACwA1sTzqqT9vZvX5m+od/dfLyNsHdTIZClBbVTh3O6+/uA0qx6BWi9EdpKzZiPDXfWxZe2pmAlvngArL7nNqACB4LlJekuYnSYxUSPBNxn7FmkXNY2xUJloj0ECA+maU/xgRg+pr1T7VJbtC0gtBfxOSYxrNTbTII77IpB4ftcQQ9CnRAf6QEpV/YN10Z3XiBrRqdNQre3BVsXfTaBW1rsvwP/sn+UW7gX4FONnDhLmlhhPEPjLGeh8eSz0Zsj9CIDgvDMhnjVYDrismx97ha/KGSPXjPiAgJp7Pq9Nhse1eqCmwiuOm7U0CfcrCx/Q7FZzIfulPf4fj4HcYk7pr6XYwPCCP1JDAroQQTk3mJ+Vq9s3Y7xcuQcO2Qqusx30DN3AP4B1WdyvPP4NNsJsHnMP5BW7208BgnTVRxPN6OAg8ACqlxMcD33VWN60w7NflBwwVfb5yQuQ/Lw1V+yJkIOs8H6ITORoqtCJJmzVLRERLK/NIcC7SUo93ne4Prn1QCmQD9uD1MsJLLLxhoMGcFKYPzNRLQSrGPnJNvjurYxCmPAXhqtmwwqehuWD9XeXg/cD+q6eNSLCxcr0iJE/W4qr8HfQiFRTLXWwIjZOV0mktfEi1kpqVuLu9wyLlSHyzD4AmyMdx4BecYX8WyLOfODkU7X+Y8mtS2koo/46xIcMhdAAAxvTsc/UildlJ/HSzrqAxoEXRk+grBEnBiJFHkOzIP5GnUKYN3WxJqCui99x8LWpPaO2qtJygZrKdAtdYMEAyAh+2nzwm+iKOrZSLaLaL85H1MNuMpSIVu42p7Wi05AEogAOFx+2v1/dZCgMSG90pGMTeTTYYwf3ah4GX9UUkDmJ9JJeZ8SLPV+feaAbEAc2uqysjyXZX5t1bQLoVo7wfLXycJAH59uOOQUzN14mjwthBGzod04XvUTY/wFC4n
sig: /RIBkT4o0KK3oANmqS2jsATgDW41Sn+V8vAy8NL5eMpeeLahqI+n7Uo15VQDU0MGf/IHTYmC1Yn3sGEyJPm1AA==
---
entry: 51
seat: insurgent
do: buy t285 in fayzabad
prev: JyqNirC9IBoLo++1PHODHWb/r9/Ux+NA+8EE5e94eD8=
sig: EQO3UfG184SI2It5vDLzIr/Mme7wKeZz3ESG/p2FvE2TzCqcg0M323qYVo4B8strCqF5I9SsIkd9oVOX5MW3AQ==
---
entry: 52
seat: insurgent
do: buy t286 in tarinkot
prev: JMGgdy9sQYgPKvr1yxP0G7f1eMqLPLawKZiakFzGvMU=
sig: OznypX334VStscSKGKr1I0+FEjXl0eXRCH8mKBRIsPzs2fx7T9vsSKeczW5O7LZg1gCSvlbiXKoUgrj+OB7DDQ==
---
entry: 53
seat: insurgent
do: buy t295 in gardez
prev: 2bWnA0aurl7kJET2fbkit+3s32fIKoGidcMX1gdTQd0=
sig: rIPUaPtEj+6KscfYi3UNOgFyYQui3Qtnw0PuLblu855mqOyqNCQ6x/2iUIaF2A3XMfj3ppeMSjDjv9/LoogMDQ==
---
entry: 54
seat: insurgent
do: buy t290 in bamyan
prev: y8od+Nw/LaYUyr/9vGw1LALZpMs9hQFl7PKOOQUbas8=
sig: OaFlqzlBksgbeu26WxCLVwnk/cHtmX+ljNOeJ6NEhmKsl8BL/d4Z+r7RBT7oETgxqF0EWAUa9NlQFOdvfmvtAQ==
---
entry: 55
seat: insurgent
do: buy t287 in maymana
prev: zZ/2nD1y1qRDkjc6zsUNdgTESSBOP96MH7WXlcbMXQE=
sig: 33/JmoWo6eWoY7sBU5yI9vRKE7+Xhz70/gV7FqYxHbkoDKwUzZsiG6Jxjjtr7mmDPcgU4SGs92rNBq5hzhxMCw==
---
entry: 56
seat: insurgent
do: buy t292 in jalalabad
prev: GtNJWoURCdPc8E+2htBd1UBu6nbY97aSep1IFSc9qxY=
sig: lh94wSEmarGpBmSQrVRNYSgteqs6SK/e09ySVVI7+12/Fa+72p0WhYVgI5V0AwyY1coM7fksQ3N/aWjBzp+tCA==
---
entry: 57
seat: insurgent
do: buy t291 in kunduz
prev: tJmhAfEHSECgmDkf7SNLCekVsyNbw61UWhR4tMxc7+A=
sig: x3OaRr8OH9gf00mH9yCk96JsAfWKhF4EL9s3cUTvSuUvWoHIFEwqE2EQNybLicoYoytpFgV3sQ7nf1+UCwCpAg==
---
entry: 58
seat: insurgent
do: end
prev: v1TXfVsGdPG6wCXc8wjKW63yvLalSAO6THSIwhs4mzc=
tokens: cAYiKuD7+TlBcJ5ydVlr7A62PzPF1RQuljXU/wqI31AI6aeqnDpyvKbU3x3XCJsF0LkplyDwdhlazxbRT7+eJHr9+KQufkvTpo3IhFKDxoQXQG4G6hB0onA2eTiaEPZCZit5Dl5Q1Rrb1W+XlzWIhitO3ohWRYRwYXSpMAvTcXgcYPkEDOoGraUyad/9qamDbcq2Ay5XA2qiFGTthAquHmymqG5kthuYwAEDnmqFu9ZMWf8LyZsdQgr9jjbP60ZYHDVnO7rKm5jRO+ecmcrCBR8Mh/TqiXtEU1lTSSARqjYEEQ/vRtIt1WruMyEFKqQ/iWelEOaY81i+wr7cciBZfIScFcB2Azny2dYBmorYGaNOpQJbLNQ/nLVwup3NL54HlhnQpulFacuPsYeBSUhnsocky0/WV/FfuAHS23Ju1g60LZ9yHwS4T13r4nME5Irinlpy+f6WyeFMkMN5GixUUQ==
sealed: PVkGtRdgvYOp6eGdAk2TbiG5Sn4zndeEkeAahAlGqSJciOM5qJ1ZWehtxc1n5sG4UUZ2o+r3L6EIlT5tGHx0y6xL0SkEO9lqZLdosrzxbLuI4Kw=
proofs: AAACIAazG2NHEQ2tx+FY9wRdhvkJUyB/Kc7LdaDx44Fn9oMSCCRN05I/QEfmm/ex2anw04myhdLfHWkabY3ig3dL1lABpRP4Vut0NKiceQ/seb4fv+HoeFrKYXt874DxXqSFLA+r1wBh9ZKvVR5D7Jm0P/jffK1XzWXM/+16aZueB8QJAqqcDowimnXfaBaXXlN66y0f8ufolqMK5Z8iKUS8KwAPuS/3sFmJukO5WSF7giXbLg2QK00Mhp9VZHJuf9JEIAFG/tMOH1X/K1AbCDW60Pu6lGuJOmlTlG+faB3AvWUuCVmPNt2zPo0fYEKnKYye1/FDoSocO+AYtJFxSGVI0hgImaWMucrjiVUhqd7PvnQ3lwDtiz3HpfbYbmsjhTDylQOvGgwR5W/CQcxisCk3ArgP7sm/2xnEI83P9ob2ezR+D4QVGP1Pp9BvKCZ8yeOJdXJhrEXTclMx2deWxcI03IMMdffa4KL0jLg0b+4zIG50rNVz7I/KLM6CVAovjRmVJA/mGiRGvwYUi8+IBLfC7rcqVqDJIeiR7iTXc8pyviEiBxvcD/e0vpW081gAd/fsgUYcrIAxT1AV8sS2JETXU4MONEP4oNh2VHgmkCKkJe+sifhl2DNc9wviRDHyhVkzdAPM0omsBexhr3Uj7q1UsuEASVglSkeJGdGk5dzc4N0gB4ggR7oUQ0Ols++Y90XN9o8ydj8k260ZbRYlIuKm6bQAAAEABV8ZwKvDS4TMUkaDAaOI7HkziU+j2IF/LrG/KNh1vZwEQcJIVAYXrt5cLyS42iumW64F/9L/Te3NLQu20bjhcgQe4mhr+1uIP3zFA4itd5j/1FzbKFclTTo235UUUZvhCKnGelEpfRf870a7cJg1IX5t7+kwG80D731kllyqmD4IZA3Eqdx70zcBxaikmE+8s7BuGmGCOAm+4ayp0gxE+wDqAbfrobBql2AJ501qWneOG9fu1tpNkjcpBrAZgtBKD3Ib6ZC3/ZbaX56g81YJ9k6XeMwIHTTfnISpL5zY1jAKCcNAQVWdj0WNnraQ+gPXNEL3UwM5r6eODuqkZ8lvCQAAAUAMqKUxC9O15p2CDWIyzmQwRsE0Cbrfn0xf3yxU87P/lQZlr19mfvGIbMVLoWqos0b8ctkne+DFKVzRAGQjBvgECf4epDP4S/hPMcz+50+hbjwbbXIFlRzCAkk1w+ASUDoJFUgIyDthCzR+I5mSXWYFPH2EUKbu41MI5nOWKijWyApyb3oUBRaulNSo8tS4i5hiPS83PafaTq2luqir+8L3A5gZMnI/s7CTUv0HT0ATqXXw54LdGNUCmgUbhXlppzsANGUqGLWP0NeIqqaKy1CjDIuI00tCnV1qkDL6bzmQXQSrmHgPb31z55hArxNU3jOlbLh4yfbYOugmnFl1wVWwAm9ZpKDjRY1AYWneMLXU/5bz0M0RWISalwoQB5IXZA0AFTJ81/UjehBslCtCrS5WCQ7/XfSQfqkq94ZQagIInwAAAIAKLtBRLhUWT0+wgarlVZwufZKZAW05X/NImznKptWNhQlNSRoQIBBMn51ykqzD+ZD3ZchBGU1Xc25fpqww2pD8BSD5D2ko0QQfL8Wk0WvKf7zdOv+t+x2CQt6u6JDGs7MD7YbDgu+ZI8PUc0ptIfsdmnAPRWZJGNnLTRJ96duvaA==
sig: st9JL2UXarju+4m9HoZWDglIeHlrHMQUUNxO++brkm80PlznKt8k58BXL9TDhSUjS1VsnAjJAG+OXRNvBx1vBA==
---
entry: 59
seat: soviet
do: deal
prev: MfGLU8ikuTDdiMHq3A/hpWYVfQcIRNIu1f896rGO1uw=
cut: L8VR0+fQmhSFSg4bmUS5s8qdbvG1xhQ2rNpMRxVBris=
tokens: cBUso1smkJ5O2xf0C6PoQ4SDqc53fjfLDKICLiU8XhM8rR4Ve6iEPxLKSKmhBbxTOq592eKRuiEWBGHP4nmEQmZalZ2Wr8474xhBQkiDZk+6kx2US5YobcpNVlT+7mVdZkeidVO9PdeqrReu+sU1n6PhcJpDtmcSOvZczqjfZ3L4u57E55oQ6SIlL+byjwxSNa2ozycOb8N/SLDKOr5jYg==
sealed: OJE6rfGEhPklAlNzK0heE9+ZtpHL5L5eGxsn2Ldi3IN/qBAZcK6YgVna6qkLFV7gOBy619/Lw4ZCYB0Uk0TgvRwJsjqeclCoVOx/3ko=
proofs: AAABQA37i7e9nRDz2T3cvEIJvjBrF93BcU5wGQj1AAqSo8XBBpRMLpXaG/4+LBRctPDBr+lJvQwhjFr1SKluOaGXK2UG0mSn4VWaZB4mb5R+seWu7BxsnzcP7CWIBCatKvHcowxDX7d0WifxhJdZaUBcJoG6er9QWlIEPiah9u85IZM3Cft5BECukyUW5YZ9q61gD+pM6ofO88Q6cSjwBQLmtL4EzADTFvTB7xzJXHR3FLTCpqGiGPhuAaF2BQJjCov19wr9QiBFs1fv+aMtcO8qs30hBW2y50b+xgQpDPX7fr27AaTqaD9AP1S0Ozmurl1BetY5JwpAjfRlCHLFG7Tqhk4GosaPGTT8YQDNvNqn157MUUloCDMoJe/IlAtAA0UJFwAx5p1dxoALeDUaZy8IRdJwPa34W7K2LxHv16uCsu4v
sig: xlDO/RQvguF1kgTLQYxjXJ97QT42tm6Hy2nXVjqZW56OEvVaWbfiY8XEwJIYVOQCzaroQhQUzcU0rUE1mrVuBQ==
---
entry: 60
seat: soviet
do: urgent
prev: WjJdiRrima9jfy4rGAXrQbuirVrpIksV5/S/jwWIp7I=
sig: JGW75pzx1qSkQvZ0Ps2HYmWKkW196XBF4o8tbvMO+YvqPZpNoLJueWJCxiQGDWgXqMS2Qc/u5P9HWmsuuXCgAA==
---
entry: 61
seat: soviet
do: move t177 along kandahar qalat muqur
prev: PQWW5DORxocD3jOslMV4akLIZV7uOxLSIpfabjwgalw=
sig: ehjoPSkEDykeWQpofrihbOhukkU2MosKKlEW9GkxyeK9LoVPWE0jEK1C/eZUXwCovxNCFACzbYQNWD6fxac8AQ==
---
entry: 62
seat: soviet
do: end
prev: 7Aju0XzKTF2P2/U749bud2AGxAuD7VWWrzitMRDkvYQ=
sig: Zdb1x6upaCZfPPGioARDZRwX0acgSA5VPAMNZ7mwI9O9Jr9+rbCf+Z1NIPelgYvUWEErxgVb0MkpjxD3md8jBw==
---
entry: 63
seat: soviet
do: commit t177=armor/mobilized with t309=armor
prev: +fRstaGlVG+X1X1xEz+Xwj5cNCy1hPfy76ah57R4x48=
proofs: AAAAIDm2PVt6mxtcpduEUBefyzgdg0dATorKB2Heghh7ty0HAAAAIA4LbUeJeYPOxLNfdwOy5ewpC41kkQU855wWnuvFdvsN
sig: hYQqa85/HQrBzgSIRGyecUIMYBYi1iuupr3xeJGPHjjkm74X54AgSydgM2uPXKOnX8tx9xIiv4HCuuthm08SDA==
---
entry: 64
seat: insurgent
do: mix
prev: 3g+zVI8qSK3Hn5XOQRY0dSzJS1208MIp4oSTKHnjTew=
tokens: DE3fqFBCJPh8Gu8H/ndbSngRi1McHi9OH88RS6uZvjPW0XaJkQF0M1W3sD51amHCU2TkeaS8CLitTIv+ZJiudRi1ryVNYHZvsNGlDjNpyBOKMgsBYerZBEwJfnMUBBJIXlu2rIfrFJuLyM2krJIxG96ZjaJEgMCMb+mORpcQnUQqswebi64uAxzIgwUihYIbW+mI8u7rFTVpgPmqeciaTxT0SKRdWDq5JQx9XNfl8EabitUUIIHoAWZQGlVo+gY7dj0j2VA7RogTyRdqfb5Kapx5ZTh6oqnczEUCD4F7ig0=
sealed: Z93EITfw1uP6Stic2fZgDqWKqEgCwQ+qRSLcNjbbqtBTwJAbn2S+FhTX6EZ2jEfEQA4Nk051wYviwgp7WMuE2WcnVBXgq95mROyfjOrlWg==
proofs: AAABwAnBEctYK1MsnBzOWqPNdGIWzva+kZfpedRBkEi78GWPApIahf3/+78vxl+VYpYuz+7AzHuCI+1xRfJcPx/4uoAPhleJ3BEPAb1zm5502oMLeFvMCHc6/1wugoaTWKWW1Q9rM5j+St/+8PmrzvjKBDJB1NOF22psa+ydALVvmEdgCN6zNLumwtogtTCIyv47fCdwk0QuTv9JcNonypuEYtEMlBZt9PtefPWgwhx19eHGx1RpPyaD6TosjQqLaQKKLA+HqVFahQy0CmwsoO8ZGWLU52IzyEhSYUR/NGv5j1mDAXQfPLdBe84GItB65PY9njrgL4f6IL5R7yKbxBChxaAMxjl+mYXNC0tzIk4CM335WDYQDZ0Wq8KZgBj5iAiNugoLWQvMrTVvibl267lZvGaYu+m3gqC0geVxnpwEPJbpB3tNB6k5iwDC731zk1ho8cC1sTjgqjOHEz2jYSpVKqYNMGn9AA5huRtMyFGCNcOOQH5Z7UgPiLfwmnr78GmPIwCLYantptRtiAtV1T1A2j/o0y71bDuLK57bsO+S+MmnDcY0oE4GQUSKbai0REjtEOiwQj0klEN1+k7esipoPnc=
sig: nXqHvI9EfyuE2ib+8lT91bPDiftuJhf9VfKAPgo00HaDdcNcmKaj7KKkfREAAuiBlxJ7LOHnXganjWPc0sQPAA==
---
entry: 65
seat: insurgent
do: discard t314=defectors
prev: j1ST0pVWvEIdHYX5H3qxlgfClvmJWy9Me6eFR99Dq2M=
proofs: AAAAIEaa+uZk8CwWW4K4i3uAIrvAZOX8H3jAG+mniS+o3tYA
sig: mG1ZT6H8V8vtXtHBGrb04WbVET+IKnxji85R1ar8rtMnRQ/fs614Pjasp2SmWkTKoXxZrtDQHudhU5jp8c/vBA==
---
entry: 66
seat: insurgent
do: commit t210=lashkar/mobilized with t312=lashkar
prev: 4K80th6SuHLXyhiQktoPqkpGgvEFqA8eqQDnl+VGH6E=
proofs: AAAAIOK5XG53pHTY1Bl4v3goIIjOH2FkYta5AX/IXnOwOmMAAAAAICsWOCrQuq5/yWdO8NA3/7OkhrjcOdrZBAPtpbPCSJAH
sig: EEgS2aHS4V8hO5sgSuucDHcIuMiFzbTDfEt4ECFejZohHhfY4b6tPf6tcm9GI8/IFIfC0TqjXEem+CuJW1FOAg==
---
entry: 67
seat: soviet
do: allow
prev: CbP5nZw79paAy87DhiqjJZxjkkTn2Gn9i2FDexxzSQU=
sig: WiPvhsbeWgrqNlpfjMu27s3jHFXXVCuIhK0W3yzMMDyMc3x42vi43e6RjA29OQzIYsPOKqYu2HHtYZrel4U7BA==
---
entry: 68
seat: insurgent
do: pass
prev: yBwDKSd0Ej7z2LKpLcv2C8Ft8QJCEyoYVE67qfWECbo=
sig: Kkhn/UPm5enIcV5qJ4NM1Kx0hrewUAtmq28S9Lp+0ogJX0c1MiKF92n26p1YquInTp1SY2pXyxZhmUp7YDFkBQ==
---
entry: 69
seat: insurgent
do: lose t210=lashkar
prev: G7YfkdN/g6xSBhL/2kbOEHsxeQA8g0JSd98TD/t/4/0=
cut: tSQbbt+7cUxO3YlDEWl5fmzD4G1J656w/TJqODwJV5E=
sig: uUQOw5pxMznqNoVYnkAlBXvlEh9wGckl03KpulZxobXrC9ZFAby+95T6Bo++hftkKwmTG6bAC2oJp5zjwGOcAQ==
---
entry: 70
seat: insurgent
do: draw 1
prev: nZ4K2IKzBFenuc5mJU3uJdkz5igMxNReKttGtdJeaik=
tokens: DgyWYy/1i2L2rdjripFzl+r0CGCMGoLwL2rxfAYaFVwsJknI9DFyzff4+M+LcJe8+qgxgOG7PGNQGjCqg0c5C24hxpn/NuQEjJhnx5BvP+Ui3tuI4aup8c2VSai0EQUqOkOwUysA5R11Opje61//SurbfSQ4C/y7eD363Ucj/g1ilmhYI2kbB3aNvf4BUcREA5qcLhdZXcc7xe6hwg4LJar/ipbpQvSqRspwXBYyMtDoyMcsDzWp2J+1FZ6pbJE2
sealed: EEfdDagyygicADIqPgzbZMvy2+V/aTGo/7dm4nbX2UIuq584654QZtDhLh6SIa8FnuWaifxRAfsmgHbdXCv2DoSUSbUwHDHtgRmyCsHH
proofs: AAABgAadYhY6x/bMJCILtGyTaREv7UXAV/0DIz5CFkWhiVXdADNP3hnRyaQeTG8lPg/XV5lNGzwzh4G5kv81i5Ot/84B08pfKXPJXnzjr1F2Zig9iKwYIh+oeo3tExM19rP3cA7DiYItS8Ple9kDNGHhJyEIFSmpEwbLIRb1ZRvMAg7HCobacyzcjSa8PhJCLnikTQ4A8OliO0JzYo8/Kch3yu0P2Hi6fT9yUDJ5X8TRzyU/bWf7mAMsFnOy8ajWc2k5IwYtyn9lhU3S6hf6IvWcV4qZgtGXlgGpezQpw3WZiEBuDGLKaATX2kwRwHz3ynr6gzmkT2MuuTS29/yOLDFTopMBActFfwsJ1Tyulbw7VMGDOkKG+XUtGu6eZFeog0qWpAwgAyV2o63nxNX1/Zj5gAnSpXEV54u//i+uIULdpAyrAlOh6fdYhWOWjUkxrErtYFm5GDGd2cpU6x2N8migyUIO7EaNiaGnJ8ITE6mkn/DuVWWM5eMTLcDYCxJn3BCNAg==
sig: JraajK8kSSDfDn32DVvCjaF8fURyv6EZeBFPsrLKv+RbXO27kVVjQ8Ehl4Syx7ub0tHtglufXofX3wj7Sw+TBw==
---
entry: 71
seat: insurgent
do: restricted discard t320=defectors
prev: LEXUJkSOTioUvtjRuEsdjron1GuEyk0j6/KeA1nn9j4=
proofs: AAAAICyR71Xaz3u+MzFFu32P1AE/VImaADhRElKumIP38PgA
sig: a6StZfPUdy+hdPXAwX9djL4KT2rLeor4Wm/1dHlNQhlGgASbUS8g/DBi2ETHvMnw4i88K9n/mgGZmwHxFC2gBA==
---
entry: 72
seat: insurgent
do: move t286 along tarinkot qalat
prev: 7JL++5jZrICemEDLhDW1eWlnpcnthe5yzXo7eLeIvqs=
sig: rbOvlgd2j3wVLnLJxPVPCnNchW6dwINZL83m6jL7l4uWJN8w6ZYRZPp7g7qh5pDSg38bA15Edjm9NOHcphjIDg==
---
entry: 73
seat: insurgent
do: move t305 along kunduz dushanbe turkestan
prev: Zf14OnPTWsoxuUNX+cQml7cNO4Pm/tyPKFsGMG3ONAA=
sig: +49myoIJw43EwMHRJlN+D/hZU6T9YxLxLBSjulu0PtjX0OM8exsglgB/hafNXZfpyG0qt3cJbatqZAdlAX0jCQ==
---
entry: 74
seat: insurgent
do: vouch
prev: s6fP73kjO3j57Vjm/wJ4t2pDEUsCjoH5cypLJbPS01I=
proofs: AAAAgAi1vxuSg7+fYAijS3f4j/H4EB5qz8ldUJZrnqblMeiNAXjEaBaOKPIaa5+1/zFKgoS0TgjWgVrAC7HFAbL0dJgODAsFrpvUcJL1eN17UW4tVurNVrBmGyMRZhGeK/rRngrMrlDc3ferZoGtczlphJOV2Nvx1Yeh6F/dZ9uurEJ6
sig: GO+E0ppXcVH/l0FSSuFHVzjJCNQa2OoAS1yv9NF8c9WIlQ356s52zIOpDGZD3AxUQNaqIeKJzo3QncYqgo/LDw==
---
entry: 75
seat: insurgent
do: posture t209
prev: VZn+LlUxhf8Y0PXnD//1415ZCR3GArmGDhy3tnbo9X8=
tokens: iIsaqu47fEvjxQ/KzaUaB7saV01Vpl11WKT+VC/I7VE=
sealed: CwKttiAqiQMwtOw/v5HDN7QDnKR1Q9P1cQWOSDUBospN3uSpRdILyXYy9qQWfpsOaxIfc/+xmpfWqLIV+Q0KbPoLSJDpqmH2kg==
proofs: AAAAwASRu7pQhm0INokEwnWTc9k0m6O/Mtjm/BGwbRxp1/jMAMK7PC3dz6kEU2tfCJlW0sdZJSlXsTf7BumBBiWZqtkAIJYzDOcFsO04GguySnz12h8QYUStOCWNoE0RChdESAgy0A6fK9Vl+dvnwD+25OR5Lx/vvO4yoWq4hP01ne+EBh98UMzMtHxMapswCRFGVl8WiwzoPHXlLVmr2v7iLM4G/VoDlW/D+t61WjhEomFCEO7s8i/KngVmeoqqc6gH/w==
sig: xpewJZaMmsxRlX8tiXgLIGOElHmi1RptGvxCjNPFLg62ecMJVOFhQnW7JyYEYwcS1O1G56gLV19ZGOUOnD24DQ==
---
entry: 76
seat: insurgent
do: end
prev: jwSvFk8HyWqnOBhBuSSmcihUxsohu6SJLyoEcHig9jw=
sig: 5B+XfgQzAFQSqAYeL+vuF8YbGke1be5cQd+hKIuSu0ngSFQcEZwBbdDd7+WS7PhoTse0uFtBYQ83313mH+FeCA==
---
entry: 77
seat: soviet
do: mix
prev: 4lPFvS7CWstmxM9CGK6fFj1+6zoDWOj+T2VmteQ59zY=
tokens: xv4OSqk7HXDnriOQ7rj9Y7f1+TKiqIo93ybvC7ffkFcA88Xk0KGAgF7j1gAHCuR8L/LbfHsXP70lXqw25Y9XYLxxCRDheAUntAewzDcw07duDvEOSlY5H0rMQXAs6hcqFo51gPyBkObYCzjZMp6rvVBD6LdqcltyWGk1Mu8fGGKgu6/8bVuW/S3VuRfDi8ZFEqDfATPtSoEms++JuyTWHA==
sealed: yhZienzmXc3k4jD+kGjIK6+mF7yg4uvrLPUSLsld6UOpkccIlQ7knnTg7yuEhzGAywZ39rK8/Hw5la3ovK01tVlgBUcfVNmD5xUHj54=
proofs: AAABQAA5Uuv4YkmTvcjHboyUECncjn/37JQiDNQ3gWR3L366A7U23xVF+RNTmUFaK+UoPYRV2jlFAfOUMOIJRgY/k+sPujh9Ded+6v/WWVz7RdJSg0VuV35Dk56WxUtTiW6WggaRBnwnWo5ThJ+F9u8rNVK1J5zsifKyCtFjivpVsD/9CfMo33MlnIFgzm8HeDiWNgcoxQoV2xF4PR43ZsVKcnIJdc4pgeyDLUgYOCnx817VrwFVlvZP/CAcCeSEu7i61gybDqLX2EjluEeISRl0yPPwVFp6K1M66HKoM7uqKnqzDL9ucw29zsLW2XsCHxwxGwTeOFICMaceKesX/IWEbLUP/x8jJTP2Xc3CpXHcxwDtYJo79xw0rh8vG1ADJWBjeQXb8nTWd/idwi7RSDnZiOKFk/DQLZMES/G5jI1acp0B
sig: kaOpdgTl1mrwS6ie7AJcR3Y8Z+bLFFY03Gd89uC3tROWjrbxJLVTMcHYknyDyL9wSHutPeCiT8cwiLO7K3xwCA==
---
entry: 78
seat: soviet
do: major discard t326=khad t328=national-reconciliation
prev: fQ8hlqsrApX8ksIQIdJjra8xF4tkVlhKtvTOH4fKpIQ=
proofs: AAAAIP3Gi8NkTdXEGREdHYgDQx+I4ozMrwjY0+Zf2nkGJKUJAAAAIFZm2NNzRKEKFpjdTTH9ygohiKo06FxqG7syig82PSoJ
sig: 3cjtQSAS4hWj8tyxKh8+xlsnoRRH0WpM+rLFlAiAoqnh9TTXuRaWwvVYoCbzxVn/2fpWr2EEHNC2MtvToPz6Cw==
---
entry: 79
seat: soviet
do: move t178 t179 along salang kabul ghazni muqur qalat
prev: Gb8HswE0VGRxRUwmgTgp1VSH0cnZHfQ3NA5wHtd0vFM=
sig: t3tix87LQruXU5UETMFv6TcKKL7IjIgTYA3pm6vtS45N+vC3j94g9iIBrNWXNYHHBPckCaS/1peAZlljsL7xDw==
---
entry: 80
seat: soviet
do: move t51 along kushka herat shindand farah delaram
prev: VqRYIMgkVkkfZDStkv0yezohx5Ok4VnHZRwvtjgg5fg=
sig: cy3M8rAeSWvgIpraeJnUDH1IyQzdkGuOtVrkBjKB2+xNG7NdnRHiRG0KqEcH1JDtmJvHfxHGkcY4BBBwnOBADg==
---
entry: 81
seat: soviet
do: posture t180
prev: UsixtkpEFpYNn5xV4lDMJlZjBcCbUQzLqJDlemQsc+Y=
tokens: KvFsSGVf/dptaB/0a7mKzBGHsM+jvlye0hY3MqlkV1k=
sealed: ikFj5dnpnARS6z6lYHMlppCdY/stpEW2NdN2OGdzN0A4UgCwrkyeWTa53eeIQ/SskPoiqErdom+nrtL0NVKmN+l0/tZ8o+oEtw==
proofs: AAAA4AgGBuPR9/xYGhjB+HCOPWQy1/vceeWdlrc5x9XsKM7gD/U99/4aTWMCBTeeSw0K9n5X9GkEPrGSLhGwSqqpnKMGW2vmJOOQ5YCJXXe1VA8MCyKrM2bgNZ6eLjuxqYhyYA/jZFuq2kiO3zNdbg6ZIv9XYZbuCOYLSWrnjvxzRBL8Cs3Zd/wKwAd+7pWlxxDOiPNa9DXDF/tBZHB6fi/A5X8I/Df7YlatZvZc7tz+pLBHcYTeaUcEel+whgPdZSOxWQAM/z9mhTAAvp6v9lP9kvkDdTLCUwTJ5/xzeIBjEQGp
sig: FCUSuM+wJg10DCayUTImEOBjFDau02wX6u+r756EeRqTfwGbU8eLaY/RDgCDq+2jsXFhLMLZ6s5roso0nr/bBQ==
---
entry: 82
seat: soviet
do: move t256 along kabul salang
prev: 8mEtNPBDN4tQVbufq++JCRKDSvjdsF5mzf986ZVDX7A=
sig: f5QdHKnRLresSznNC5elU+hURvCD5L11BQP487bF/x4Qc1DK6KXskB4rWkoHj9p86xG2/P+TuUvQxwkl+PC2Aw==
---
entry: 83
seat: soviet
do: posture t175
prev: Nh/7oOJxmPXmfN+3rbGazP7ksI17dnEtzdDgnftGsGA=
tokens: Vp8vzfju1CFec4bOqAT3IzYa3kySSD6efmYEGkALxkg=
sealed: v2uyNNNxuYYl+9cDbuEMvGxoeZxUfvhXr8LwBB1Y/gUarG20AR3MUdzirzNNQH8b/gxH8ovSTy+iv0ywhuGfduopCoyNLgyrwQ==
proofs: AAABIAIGVNxrI2xaXeN3o8gnB9ADe7S2ZSA02hnnTSwqJmGIApvA+YKc9YVr5lIR91S3guY3oB7cMJRKXch4onvA+pIAg/6bAvdZwOPB4BDA/vr/lr7mXb4Acqp7sBS8zyTUVwd9ScEypMUWdirAkvQFPx66JvhuejEHOz3qZv7ktFs2DAdeuu4R2bIfiBmHIn1qWK7lQJ7wPJomRvVFXIMqXN0F33zIEDsFg5tfg5szxozHNJyBj+yu/2Tj1tpmki1RXQDx9eioSSKc18vlSrk758W7BBYS7HBUqpsG1R4F6wudDL7Qq7Dyhc0Pby0E/Tpc2n+2HbBqItOCURm+bZvJ+CMEcVAcovFl9XprTAAu3Vj4fTN7ctq7vPWYzJeJ3u3XaQ==
sig: jxhGAGUzIVDa9g9FHSvnSeqAncPBxQ2nU75fA0H59cDoKqr4gET63a4KavwwsI9bq2dOGpCO+TwyUMcSv8S7Bg==
---
entry: 84
seat: soviet
do: posture t168
prev: QR8O8mBr44hunhm1p2A+fd7+qawTkitS7IBlcprW+2E=
tokens: Up5KPZeTAA+8pLb3YQRiSgLkWn/dcTVzjfBfhXgLlwI=
sealed: bkrs3+83dVPhYM/DHoPpAHzVt1qlzyBuzxeQ1eL61fcDd1g/0Rj40UX2CmH1e3VWwu7s2/n8IsDyjB3QwDOocq4WtAG8ZTf1Og==
proofs: AAAA4A3cSM4MScMrv5mkVR0xMKsTUlnoujGznehiVKPPcZcRDGoV/iU4AtGqqPAVKSeC3xmJopCAd6duQx2SA9tNt9ID+sii9MqCW8UkAOZBPs8hfa2/JTLI/SQ0FUlZ38Egtwkoc1CDd0mxGds3MS0tjzMlgL+k1WDOxK92jNTF5hR8BYg9cX3SK70FrTdnlvLz3Cw44GjXXqJVOovxKvDdUu8AoczGOV5G+nygeXF434Za14rsDe/TGdvrrSG4W/ChdgPaNym+3jEfsiB546NCkcSV/rLiPHkXS9lnz29gmt/H
sig: uIJPi1FgjKpfL1juQbkz29FQKNa94fOwbl0LVL4UX7WEDZUsLfF6IjYRQfyk26lpjclmzEEpCIGpDQ68PYWFBw==
---
entry: 85
seat: soviet
do: posture t169
prev: 8MhEj1/VeRCYgce32tmziEYQVbZoQu/xIxW1oobM7kM=
tokens: /LpUpcb0Zdssyx81+eqRKRXOkzpPbRVkdPFPKAtYFkA=
sealed: Bj6uqO5V3Pl5yPiy0bAwbQnuCj/3rpWPFpniJtbJvWYtLr2f99O6DUW3O8kROrSMfBOxZX+CZMpcE+Fz/oOpjcPgSy4G+t7qPQ==
proofs: AAAA4AxJp2EmSr+/OAgOYxj4Nfwra5qJ8Rzb2+whuqMbXeaqB3TciEQ7B5vFqliJNx0RlwXm1XOak4hXZ/fqeahwAloEysLmskOXI5MfDUZ3lrt3P8NBPz2T/eWn1JFpg9jWOAJnDRuoxMCpqJ34GGL1rDDzEPP7scOOLd43vZIdeiygAhC3pYr9Rv0eg2t9qswxL3FIQEZNriyofRUvRlbsEtQHzSEGJp1/gcl/BGtCpxxdp8gB77EnaUm/P6fgpityXQnF8Nmh0uaUC5LiFcjaOoZtELUVAuCmxL8eflnyB4d1
sig: Rieel7xfkCrKIJogN45YBXTOZ4mOb/yXYAuf5z24QIbj8AGEPzFOcoG+KfByqmwOYhpcFOwq+fszpSLkDlJ4Dw==
---
entry: 86
seat: soviet
do: end
prev: f6Ieb3QIMgw2dK2BsiVlLqpP90yO5Yj7sF8UO/UC1tE=
tokens: eh3RT35jP94U6D+a6482XpZWweLo/TOge3iBIIFoQgnYoH+eNvu6kJubmvMhC/GxC9Oyt5WpMPF1wp/4EVC2XUyQJUAH5MNIBWvpUis569uvsB9/rpvFp+V8hjCv7cpuGkmZaTK4F4eFSe+noW+oYcv5SFmN6preB4HivD8Bl38=
sealed: 3VDAa0EUA/3u7jRFFDev69wuv2+hkAOXIIPsEvYONsLXBGYlcBiHcVzLHInv46q85AhSqE7QrLWtDkXgPu/GIOW9TIeXRRHmXhEhgw==
proofs: AAAAgA6q7G8CX8S3LzpCJf2SgTbqDlUeWhiVyHBZpWo8Vsh4CtlvCEJHDSHbdKFK1usA3CO8y+dcWTs3/42AJat/SzsFWbJ67vWE+fTFxkWwY0fUFWRUagd7PorjwfizScxwqAyop9ZB3Fy5HJi6UyRydE4gWyWiJxzbObqMHAQiQf+l
sig: xQTp9rRMULEZ0G11zlKBWnSt5riKKv/pqa0/bpFT2YGaL969ZcM0VxssWX4di0ASnwpfmMLolrHI6WNmhvpBBQ==
---
entry: 87
seat: soviet
do: fight in delaram
prev: zNaG36QGsd0YmhC4rHCtR+GXgdksYovWYnXNB/Otb00=
sig: Zwd4sAOVEOV7f4ttLuKX2KetSx6ZvvRxoPmEE1bEX4SCRc3zJ8Ztr7Hq+PZ+VE5xv2qI7+IQovRkc5md8DV5AQ==
---
entry: 88
seat: soviet
do: commit t180=armor/fire-support
prev: 7y73lBsj3YUsNLSyFX21s0Q2efbkk04ACtTZpiZ9ee0=
proofs: AAAAID5Qo4Q1YmQ9b2IlmSa5hAu1tLb7Bs2VlnNsQO4Al4YGAAAAIPEQG/ZeaXk9Gg27vHzIkb1h35TxR6lQxrez+oAEoDgB
sig: 4lp+tkL9WyGk57KDkT1B2wmyqnhklvPujysPGJsoPA3u0MQddrZunzIf8BgW8JbPVKweXNoZP+IOCbOc/j+ABw==
---
entry: 89
seat: insurgent
do: commit t209=sunni/fortified with t321=sunni
prev: kkJD8VjY4ja1SXu/hugtYXVxpJHA5n9/H72x2UBii1c=
proofs: AAAAIPssfySJB8vfWOAAHSi4G0DRuADKDYARyCYQ7oO+NCQNAAAAICi9xUSl6ogqBUdRqQEScBgNNCxEGUUPqlaArMBrDRIA
sig: VvyxxmvO11Je4C7LoZAUA7CLHevKXKIAveZN52G1wv9RzZi3bm0XXBPgElf2gGaXUQpn+YkdK0P4aa1XJtWUDA==
---
entry: 90
seat: soviet
do: commit t51=infantry/mobilized with t329=infantry
prev: cx273gb964zjTrGF4XeYKsHRDL1YVBn/ZDPWI+tDuWo=
proofs: AAAAIBUq7am4eV36aVfIMoe7hwk9wMcgxry1tHwr8TCdg+AG
sig: CCCW+3wHUjPb5rw/bmUGsAP6Dp5UmYGpU8cCW9RWrZBKljUgskDiEiN9xEk+TUAQp0OVYqOH8v5xyjKjeh6qAA==
---
entry: 91
seat: insurgent
do: pass
prev: i1iU/Lj4zjmz5esTNc2lAe1S5ew32b8lrOuC3AgHBBE=
sig: zvo13cOHIKg6wm8YQdiag97Z4BcRuzSkUzroMuVXkmFXU8n3CBF/BvCPatKucREIZw+qPJ41PS0EnEt35e5/Bw==
---
entry: 92
seat: insurgent
do: lose t209=sunni
prev: l4BqnWqu0zV4dY/SATALo0JieFopLeXwqfWfXvr49pk=
cut: wwb5fo77hxuuvsk6JoBaorgL0ODykn+XYJKjpeCHfFw=
sig: 707y++MASLYLhXZaSIu6Ssm3GS4ZrvXCtpAS0DS3YrtmLVg/SLsgMAAs3dfeH9kQgC1FhcFkMwxtBlD8B3IyCA==
---
entry: 93
seat: insurgent
do: draw 0
prev: fhtGBvy+bAgU/zpt94bobMNLkNmz6uvFdhV7VcaR0mo=
sig: XusdXUqSDG3QvZSD6+QbDDXkZ90uVh7AU3VLVBu2GvGQw0nZ7U+Jz4VDqrL/2hFI1LDUXgeehLpXuqHkEYJTCA==
---
entry: 94
seat: soviet
do: mix
prev: sEqAGVToyHvFdEqRevWH51M/vlizIBPziuhfG3ThdR0=
tokens: 2O7TO+SkVMrlj75HoO/HE2yBrmn7fzskt887hp/HR3RgG+DmqEE2H/7qtAWKV3WSGc5ZFfp0mxrx4aiS9+WRSiDw55XYjTGM7dVgnwu/leu+c0EkL4jNJk7NCsnvioRO
sealed: AYVD7VS94wG4IwqREnRbVrp4rNv9Q2AbYhPtewNpncrfT2zXVf0DtGoWWG9ROpy3JJru3o4+kCaAS6cFuvE149xNwTJu+yiApA1W
proofs: AAAAwAn9a33qVPIv7OzlnglK6PL7T0wqOCu71zi+xmZsGWqCBp7eZBSFmnPRPwXSRW26x0dpC1xaNOVyAGieM6+DU2oFT9QyRfC1wRccc+Zp4WTgE0iuMi/Pk8UnerC2rUA0JAL5oOO1NE8Biutm9HTUqa6velJQ7Mt71WJ/0FHGFVnlB7EEkwGhxvajbZGqVqJjyC+9Tz0Oexcy4YQwaT3AO2wAW+dS5o/xeryyfI2gEhLUgUVAjy84Y4BJL1n4BkXuaA==
sig: Ne7JtAbcod0VBzjAbuQYO2Dh6u/WE5QoVXT+EdaEpjA+Ey2PO3DYh7T0P6sAq7r1SRGjurE0ul5TGocjrInnAA==
---
entry: 95
seat: soviet
do: commit t178=infantry/mobilized with t339=infantry
prev: 72N1uj+++XqprrF1pCp3U4EUJ6kYFH3RrU9cZvSzc9I=
proofs: AAAAIL7UePYP0yFO1AeL+rn9Zi6tIzXuFAMvE0gEE9RULqANAAAAIKhKVWnGqNp+MsM2Iibk8taqDSBfdIrac6Q6uszO8zoH
sig: /2PkULxO+wuTuidYvJ95FVtBfJ2mewl2jRif+w/3X0JFmfh91dPJHVuvTK1VuyCwE81wsYWNnsKDF0Tuoyt4Dg==
---
entry: 96
seat: insurgent
do: remove t286=insurgent-rumour
prev: FbM7/sYg4PLdy+livm6KYHwb5B+wTLnUn5R+kJk4xyw=
proofs: AAAAINSbsGm2XtdN3VoS/TmNi5B1vMoMcXrHyn1VDSHtqO4F
sig: 5AqxBSBLwBKIp7AsEnXB+yxd22cmdAyr+csEV/P98xH/eRWoF8A0oEsoMqlB9MAzmuXlVuiAs9Z+rukoL2K5DA==
---
entry: 97
seat: insurgent
do: urgent
prev: F82Y49vBWNkrbOAB764R92hBQnYB1I6YGxOFqR63c28=
sig: mjjSlfRTPtyENJNffo5RjGqirBYtszfntLjWTaZ0WYDGaU5+1gu+oG/CoCXHhdi6D4YlvdExZ0f7e7PABIRtBg==
---
entry: 98
seat: insurgent
do: move t302 along gardez ghazni
prev: VBUlfaMqdwnzglZTirDASf1OTTmS5EFEAfUEv/XdnrU=
proofs: AAAAwA7OiAJBlYD+qvH/lemSkK5lwU7fEwyCS6TfQREDlim8DkjnnjJ8Ouq4ajMWmigV7qtOtwz7U9/PYQr097QgzyYLKD8OXIg/e8ZOxFXEJdAyTJ2XF0a6/8qstHkom2V9sQcglBFgELNnur3xhb1BKP0/nqnuwZnf2vLvF6AvyuoABb2srO736fZW1xVGCyTJDG7NI61Rd9GH17/qUH+xyHUHROstS3Vj+Uto2eJnruGaqFS8Bmy7dNlJaEqEAo0Dlw==
sig: rWjG/UuSa7de0YOd7JpjxEUOWg5R1f3l+kTlFKzjExGNUghBScKcG1tuR2fDXHpUid31nSE9LfOPYSqMldkYCA==
---
entry: 99
seat: insurgent
do: end
prev: bVgXMraI37IXIlmMrS2cAeg8k74GNDmJoQkPtTZmUrc=
sig: rBC8kspJFgJW8k+GRdObLtQlM51wBuTgGZ0UIp68vMCwdMG2cxvrDroSZ80/SkOwQkbo8Q0hz4gb59bz4k6sDg==
---
entry: 100
seat: insurgent
do: remove
prev: 3Rji8xavX859wqykwhJENpib4rYJofx0FNahbZag4Rc=
proofs: AAAAgAZVS55TJOUQ+qsWwXkMVtOD/z/lnlqbZYmSnUVvF1LfCGkU9cOsf9XfUlPhHpl84GAmsIqWLF+WugGB9vzHypMKNIQRX3NQgHXQY1WEYWuYiLY6ZampZxCPYbyiGyznHADIY78bItqYHKVD06Cad/8baC7pnsNQkkyjtxN4zd43
sig: p/+ePVNUVmacfUS9IhnS5RX4xbxdND7xdIPXSVMycSHGzvrtbKspdtG6e8lXs8I8qd4fT2LGwdUSZjYJ9bOtBA==
---
entry: 101
seat: insurgent
do: commit t302=sunni/mobilized with t322=sunni
prev: PIKvURzdcRWEJ2xAdVRAXBW8NfOI/2zr/AreZkfVBWw=
proofs: AAAAIEzTyZH6ZzyrFIet8KChlMnvT/WhKKwicI0uMnhlOZMBAAAAIKcdBwVeFJkz57OjToYj0g3HzcJSYWqBtKMIoFCNarUB
sig: +l291gGBeJ1w8lXlCbcbUxIi92sxpCHm7xGspc/PkkcsHQDRzK0C4Lj6SfeGXhTowhNUBQmGophbMOMPcLifBw==
---
entry: 102
seat: soviet
do: mix
prev: F9HcAor9RlcT3wsA1pXQwCK9f90DTpnK9lVQjxeay9E=
tokens: +taX1YC3KOKVZy7O6aiUbOHU0pE/fK+IBclpxk3fKQPuLvnxb7JQv721j2qRS4jJAX2oiYykNZLI+Xo0rQw2MfyKXsmr+2fcCFkcb++vjwvHvlvzi8mwWzB/A2oLUMN/5OXwXNl+I2Me77AVlexlj+jaWPoQsJQtLetW+ltWxRSMM+7a2/jLE9Q38AWAXr7H8kPrQs8BArudBPOt3ec4aw==
sealed: d8IUS1X5zE/EcF7CkuAYb1x6+N5QTxeanPKcclbPwGOZySsZNgNFAHYUpykv3YCxYmY+TilpKXWUeXzU2K0zCuYT9shbbt8N7ZirJwo=
proofs: AAAAwAjO7/SRicH73H5y0gCZfNlm8u4P5MhDqQgPd8NTs6xcBCzN96p7fmzSWhLoLzVaDYwDWZVGm2wG7doJbqTph4UHLL3AsPbvMfYSI31mKfHTQo64Bqy9cXqb4hNGWmkXbAwucEdWVCwHhg6DFKSZ5jwotWYV5llfLeOF51dOZ2kuBE6PRL39YA30Xd8thP3ZT4mEHDe6BfzQzdSkcIgt8tINq5YeN+b6E1jELJ0YRrNIrZGUWx1N7FfXN5l2MkhhZAAAAIAE5ITo91/8Q/eTbCttX0xjAF4XhBS1mFU1FIk3z848/Ab+oW8BbGFDt53Gyiblu3Zsjb7Ou2rJhnAMw5zpoQDSCLyWP5VymPoR9CkcAk23atf9qYbEa2n8PqqRx3gUI6wBeKqjzv5hESHg33wUzKX5V9+ERpdNUaUPLiIVnucKQg==
sig: HRWctIFv82zd3gmIE0qfFlxyIb4CzlkLHKx0WvZiZumgRC1/i2D1B+C0P3LazbOjyBKF51Y1qiDBB9n3qMmCDQ==
---
entry: 103
seat: soviet
do: commit t176=draf/mobilized with t343=draf
prev: Kn9pI03xUThFzgjtfA0HNKOV9f+X/Aki0qyBZ8rjhwk=
proofs: AAAAIJozrI965v58aVeNmHNRQxcRwsQ8S8lf5W34VXgcWZoO
sig: ocmyHitruhUF8pMw9kfSM4/ogNeKZWVCYlnksRKmKc+EKzf+/Y/D5msJzexl0UgsGeCcSWX7NeU4UvIQAaEZCQ==
---
entry: 104
seat: soviet
do: pass
prev: Xboe2BzhoEEWhmddY34x2ruzR+q41odc0AbxsdWGzwI=
sig: YCUHEA4hy5GTbGIW7hXmEUXO9ie9hLm4T0YPmgtI3uuYHmZ5ygc7sBh/3PTkqYwqj4quCXWUAiiNCsLRCEqWCA==
---
entry: 105
seat: soviet
do: lose t176=draf
prev: b9T4x4sIy3vN47y9iVegV7eUV3rWki6SJpfDoKStFJQ=
sig: WvNIvO0+mCe842sFCay55HgTzoZD2BkOmHC6XCg+2yTuedtMmcY9rUeVAU1moaUFanxNBRSvPJQ0fNTqPISzCA==
---
entry: 106
seat: insurgent
do: deal
prev: 7SS+ziWS4kB9WQP5l7VizCCnjt/xApOnpHnsFXC4D5w=
cut: /PszrXUYWoRr2sLCskn7DEvHXN7qmkGsv2WOIy97Yb4=
sig: Pbx2HAHHp1HUc0Zq0LZ3l+mT+B2whwj3M+f3ti/iO/+XRE8JBl8B4bSPt3+ZH+QPLqICo1CmLwvOlNSM+gHSCA==
---
entry: 107
seat: insurgent
do: draw 0
prev: YF7re5IzPti3C3OexmcqnJ/ndS8VcbcB7WC7c0tn7sQ=
sig: KkosIOaRe7uMxK/gMjC97ALdXozByWm8v9N2UuPZTouMr2+3j2c/hhWYhpTEtF7uM/gkiOxu0UCZ6t09LqZ7Cg==
---
entry: 108
seat: soviet
do: mix
prev: ZMVMV4nALRbKXfJF4tjXvK+lWHHZ85m8KI0KITkx1+g=
tokens: 9GZGbQFJfT4iICcWumt0TNdl9qgfCD/7r82BMBzdpE3o1b0lQx1P2HM5IRNBTo8hVf7SU1pSNIc2iof05ryILW6vRe739iDEjgheCOVgnQI4e/zwiAxrwoLO4pKDwmMoUF0PTN2qNMO2u15nReP3a9nSXZlK2G0EwjqaklHasXA=
sealed: t6BmHLv18kQzeJDXLzrIcJSnq3xP8mVomrloOD7OgPM3Nbg9bF30TFmveDwv6ZEndOkuNYCQSprMVOSEITYnAiUY3aLZ2cElAPqg5g==
proofs: AAABAA26A/4ityduJmaNKgrFNPSJen2dOi7EYtoMXtoeVqFAAxZikPiBJTUI/B3iJuw9ntWVX+e2GHJNrjK7H+SAe34NAA4sznf/JjtDDpIl81OMwvAzPRt5PAIAui4ygQsQSQDlZtZKRbPRsply6zUe5N+6/ANQLm130vtxBuoHhw3qABGdO3OU4XzjceAG9x/5bmpDzqJfhW3DCMXiyYhiHzMCDP0Kl6uUUWK9m9MlfN7S/u5PIiv1fujMM+KhaUykYAYt1I/dRmZOv823IJV5MROivcmRroYLI6vvqnvLUALHDQLi1jwVtUC1vCMdRMruRctU5F5Qh/skDvTQ4WdCvZU=
sig: ZKv/dxtNfgdDQEK1Q/VMjUh1C/O1PrXFi0Y4IuV3swQPCp5Wa+jMKNm1XQrUXO7VTRkLkR4/n+8oSIUqhfUdBA==
---
entry: 109
seat: soviet
do: resupply discard t348=infantry t350=infantry
prev: DjZnknRhGWFfgTavOUNzBXD8EfIgGMcfanIW/dbdfv0=
tokens: ckDs5ip5gPkIthVnMsxWHsfv8t2QmzzG0cwOyoIWcyDQpAvnls5EmMTJiOz8hzJVX+zZn+lBkg9AVKIcjXKtEQYfWXGOspMw7KSCz3R72KEpoT1Ql59oqJDiSx5Ed5ZFeqcJZ6XjlLQgebSDBo4QYY1kifg9NMfyTkhTCn45i0FCYDgwQsfbJf4iMASHEBRieSc33vnamkKVU7coDx+nPoblTRrGwlB/jFde/jBiEA41htc0hhp48GaQSc4D9q4EeEbOKJxS8htCIaBON/IvbsY35eEQLZqFkBdd0GiyZEA=
sealed: 70KnhaARcOPw3z78Afut0DJ2/w+KgwFCWJ2f1HvpqMtNUMErp1LeqV0GJjSfAy4aF/PdC7VWIUu3g0c09bolWgkYH7QmiZnbHStOZtAsHA==
proofs: AAAAIGnBiu47SS5pi78luCls5SpovmJ/Pth2D7AHl5iJxJ4FAAAAIB40+uCjJvGta+oKri2TwgGH0PayHybyJ0ZW9M41pXQHAAABwAXiD+8eR97rCAEJOrTscn+h4Q3fKVLSsiSqpv7WHD4jCXa+Qg3Pp3eJpdyrXs+g6at0Myj9cXFRRY8G4pGJLVAMsM7iUfE7GNSD5a2aw72HGeVtJ0pcUkHBvmvafDx0Dw/rKD1a7jPXm0cHJFyUseP0eYmy8SGK3HHVseKnAZ5nATAoi/OLGLlJb0csIQhlKYmyvLt9XNGbQWS9hg4V5qgPWvjAoBqYWgqxpd2ewYBsEPgvb5TR/WKSp6RdL8AaVA1AuNz4U+LoZU7k4vOVHzVKN+tDZTNxnI6qgZkBbh6nD7IeRhn/NSmrjrWDw1TM/ogUIEsRj57EDns2DFy1G80BwyiG/MEoVKIJQMH4qPH4zQ9IgkTtfa3nedR/gcdi3wPCJXgQ2TgiSCGIqT1oFI/Zs7dCCQ+plYAkSa8RLw9eAgGjycacumJ2bfGaqj9q6Q3v8jt28Cr/Qg9zZv2Nk6cAZBGNZ0BDUqcC2T/6kvB1+HhoVknEEMV/CHYFhRefoAx29iVzPOLq2iQ8WrBEfIF7wnm5oxx2sSZXxwqEq7aMC5VHR4m9OJ8gXRSjJ/sTImEaNO1Q/S+RUtBF1+eKi0w=
sig: Nq775dAqnr2S8qPBfMRZ03xOyEQfbbBBW3BvqIrh9jTCa1DJlaeF+ECFS859PJ7a2g8XAZINv3AyzELuyujfAw==
---
entry: 110
seat: soviet
do: buy t357 in herat
prev: METLUfS3wvtmpV+mPOxUki5LSXITPDMyD+47w4dI8Zc=
sig: HRGP59uBmQCR9CPK61Ftz93SMm7oGtEP7W5OJiE6on+A+wxZNssSMloZzQf27cCEAp+iU37AMFmkYDmCX3wlDA==
---
entry: 111
seat: soviet
do: buy t354 in kandahar
prev: uT1bXPi+PCNTRu+N19whfijlecpPDixv3QxTbC/1RIU=
sig: ESf5Rvpp9XiO28JZZYf8p+PtVHPJe39KiIYxBwXk76Hp08w65mtbdmZA9cBeGuut1WCGLQ2B+U3Ut/OW8eYkAA==
---
entry: 112
seat: soviet
do: end
prev: amvdhOE7Omlk1MPLuKCNxYwAa0FNe0WTl40NNalXi/8=
sig: z6MQnyPHSFh+rLkHYLMidWXo8kPZ9efM+50Pi6awSQoBMcNGirNIDpbH/L7SeMqqUTP0+JKS74hs18vSgMAZAg==
---
entry: 113
seat: insurgent
do: deal
prev: rwecbTd3NsvuwlrVwKLkVsdnwztGR77dQUdYDYOjlNs=
cut: gMFbZtSWFUftBXNB033OxJq6AEOvJoW0aZ60q4AGKDY=
sig: en5BGl1UZbnC//WujleCqufixi+tTfkuwLq7G5KcQEa/e9Qr0FqiKUtalriKmvLk/0ex5y4woZQuDREKaTSRCQ==
---
entry: 114
seat: insurgent
do: urgent
prev: hJAgOyAELzkrL6cF3nr30iMg5Y5S3Ewcvk7uHAabChE=
sig: jOwUYQBOMCTL36QB+40wF5CVp7ehp2fQmqoWnvCa5vgOjwlk32mwXn2P8Fi/9wBhHjEE0ll30yK16DQKDaKcDg==
---
entry: 115
seat: insurgent
do: move t305 along turkestan kushka
prev: 42RU8GwQZfwSfoncfaoe40P5F3h4OR7/2U0syOUcwMc=
sig: j+6jxw2e0d3Nm6vrBiroyPbPtK4UHSYLkaaKX2q6TTK/kK6MNJgDhy4MRg/Th8WTPfNOExC2tDZsbSPuSc4SDA==
---
entry: 116
seat: insurgent
do: end
prev: LOUtP6sTCqQmhZoiPYhuii4RTOyWdvgoMK1biQE8sBo=
sig: OGSSiKNESXdYMAzfW9fKRQxeRs6scOZFO3hfoY1VAcsuLu/6nJtKHY0axlgL7CNQ1G3xRLrcnWhvM+pNrvHYDg==
---
entry: 117
seat: soviet
do: mix
prev: RtwnpMENZRako73PkYDfKZph9bUyULJRZtBBlZEImZ8=
tokens: bk2Xv1ZQUp85zr5g7ZBmcvwd4kZPbyDGSYLSddrtJQOuYq2znefFnozX4/+I0338rJ8fV53q/rpTIqL4R8ZsfUrquEec/XmOtGOGVym4cD+5CIvpP6JaXKCwRhlDSUZdQmi/KcPGn2Z6a5ggQ5lWvTwJFSO21c9DgqN0kIBU0yjW0v63pt3q6j3U4eafmtl1LfA949BKavVYU/ZZoROhRSidszSGJuCukGAzfijUTmL7qBSd7qYq4ihHPJsPuS5XTIIQ5bdqxCp8Z0D9s1gOHLdoUrwU966Xd2fGWT9xKAw=
sealed: lh3kvK1r81FtHKUzrVmWdkfjf1DFBtX1iiT2cfXzoccezofVkhX1mNE9GZPsYvK/KWjbeK5dXBS1KOGZtm/pVOdN2Svxc2g50BY5tJwAyQ==
proofs: AAABwAKxmsLgStlHvJacfZGzbIPfaO70ZJVAPNovjZgAMt0eDcCwy5dtGuksA27HD4kxGqe3ZmAzMooHdkAmB43WDfAEqukEh7aYrodH73R2SY2bvBiiTPy1HwjyZR6RnxOd7wK2amUZYrB37PlmYKwimvytDaSxA586gBLxwLyqEMQtCqvnj4rlCh2n/1JzPXPk0CEQzT7x7gYEdWuN+iEsAtAJX1FXgEcAot5F85SJjUlmgQRhXK2fvaCJN+wONE8g5wgUnyf1nTIj0xcLe3E9l/iEmF/0jCI4lcOx9BW+inN9Bho1E75LqAgMN77crlm545RALRsBIujt1vgSsESHaPAF+8upLS5uY4ytpp+laEci06kwUimYL0d7tHPMq52kzgh4mIwP20DsDZoVGqNRbpOysD85YHSKWqR4c2HL2sFhDjVFOStD9CuFII9nMMZ1kKm+jUky0kLCvUqFBCQbJs0GuElu5SF6zKfoXNJFVqKC3ngiwishcPpr/szJegolzgdq1+3Qrpjqz0zm3C8gHkRfvuXoykeEXPJlQQ/2dmT6ACM3E3p0NAp4rpKPFIpYYkG+aDh7Eu0Bq3bzb7IslHY=
sig: 6Lap0kW4tWR7DERlBrmqGXQKpsQUpDXePqQpgjhhR3Whf3EDfjLnTR1UKIyNfVIvqXFFntSXiVXeXH1tBMoMDA==
---
entry: 118
seat: soviet
do: discard t362=draf t363=armor
prev: NA6iyvrMPt9a1PC6trMhIvDhvefkF1J5yRAPZZRLYfY=
proofs: AAAAIPduUv4DJ7LXrYM7A98ejgC7RxzUMl3+yRyV8pJzXWgGAAAAIFkBS/WuahVv13jRCKk7RLau5x+u/0BNdTaksLdYUXYD
sig: aw2mLSAoHGwitBxr/20K5n3Ekj0UwB3YgenDMeL250LYn++YOhG3o0avihjqzZ6xqNMOrfHR1UybtL/ApTVGAA==
---
entry: 119
seat: soviet
do: major discard t358=troop-surge t364=aerial-reconnaissance
prev: arQnwOHknDuFNKHyCoKVMKUigqjMCBROGm9TQTltPHc=
proofs: AAAAIDcq7h+m/ti8GjNZS1tiV926zqVlDvffFMXF20LX8F4GAAAAIHFyKsT6ZdhQeWrg3E4lmR78/vuaT3vCksZqWdW5dm0N
sig: WueowBYHfuGa9uAE1t/CMzV01gaPQen8SwqWichenN/95XR0BeJm3W/9VMgtV2g2AfSKrh1iKLka/iLpyGcMAg==
---
entry: 120
seat: soviet
do: move t357 along herat kushka
prev: e62nMNHQIC9aKtI+cudb6bohV+upA0m7s/WlYOihDtE=
sig: Is663d/ayXytIvuROR8PenQfNTkud7nzwXEC5ZTc3WwmgWc1z1bk/luiGnTgIia5sabont+7J9dfwAfLfpyrCg==
---
entry: 121
seat: soviet
do: move t262 along kabul ghazni
prev: Y30q3AzzaF7xnhliJNhDU67NvkiZv0IuXHffDtDcNwQ=
sig: alLZiE3i5kLF5FiR/Knrp/mLAFMMzHNoySWk7fdSmqRGkiBrXMRahM+JoE0AQJR+9Mm00wTxApdoMfP/IF04Cg==
---
entry: 122
seat: soviet
do: posture t258
prev: u0h/hi0Md0NSyncxwndu/QOhPKCeHVscN8BANiGxpvI=
tokens: lGOqFmSPHwggRbP8BCaAPN3GYAd00DQI+pamsqebwkg=
sealed: DLEIbvToefBdEsO76vPR6UpSacBkLJSX5FcSam/A5u/iyDxKyGXUVAT/IjYIW/bo7BnpF11MR+dkNOnD/fh4f0+lro+QD4dK8A==
proofs: AAABIAorJRdPZdsCqRJUvaeKYQnQbpt6/tmjb0rdID99D9x0DzH/IPdgK5GvriKKOXnqe19rk4ni7rvHCXsTTsfymV0DuqEzjFntz4qjM+WBVgV2lpHJlcyw3mZf5Zw2ZhtglQcKJcRiukd3ZysnRDlRhweyl59stxSwODEDxn/qlRH7DtnJ5qkt0zNRNujOo7t5NrNK5HDhHlPZSdkCDUXDJVkFUROxSlnKgo+at1hdPu5qX4TkBg9zKLXNUiGGRPAmiwe1e8CHHQSA6nZcHXhiyw77EFhFWr+45bca0+Aamu93CYzHaTcWODq0j0c7pxIunXDRXASnRDXf7hl5HoKV62IHmbSFAaAua8x/AV8PYlhuKJCg3UwHkNVrkSdjGnPWiQ==
sig: At9YN3qJCSux8BZ6d+A2314eiyEyP8eHFlHBZ2YAcWSxLlP7xEHiw0ga62zwnyIVNkLGl5OLewRW7sdxCIDODg==
---
entry: 123
seat: soviet
do: posture t337
prev: HrJyGSlRgTTOvIIMfWdD071mRGwSxK74LlgmXjrRVas=
tokens: UtGB585fjrB7Tgek9PDQ3L+ep1Bu/JxQZ72T1DDlAVk=
sealed: zI01h2p73vbYsm1ycpJwTPU/0Aokv4oHv105Zl8MSU4JZ61iIyCLp3ySyt/R6Fmspp5AlC9H+qB9BOqQ6UkzB3cg8m9Y5NYt+g==
proofs: AAAA4Ab+6j14xpcIRKzrvlL/OmusmOGXgbXt+ZdEwrNC5TFyCqqs7/y9t8aSF+JqHXd9z2gVNLU+7i7y+i0mMOIvQwwGRcG1ugAkVtZ3azJee/7niZ30JVQOwqN5bdiNAQHdvA2EEA3rnwoDjq2/90Wr1D26SdHlqyzrqcxsNKes34aQDR0qwDHbmpXZw0AExHwtF9nqh6xh5JkBdeXTz1uTM+ACqViNTpYF4DtlN1NDzX5Bmmuk7f8JmE+I+UQgmS7miAjucv4WHAMPKuaB72Vp8vi2xOOo3HYjgONG0+/kYLAK
sig: dv5G3zV2mDOLfrwcuBrbRNj/aU5AWcViAH8NtfPP64mbF1ofALAzPWNFUSEFb4Z2B5H0JXMS5H+eeR0JMkH/Cw==
---
entry: 124
seat: soviet
do: posture t177
prev: mCq0+Pqv/vGKVGbbNsCtXWK66tKZbrxrZdUsPDF2v70=
tokens: FE5eJcnJSGSj95xdI1E7vIqilAd9ABFPXqt8Aoib5SE=
sealed: TrmOKifYMuy4fvu9EXdiwMmCOYYm21Rjk++PnRH4YFvx+QCxtK0oszG04hB68TpeFdpcUq2EbfpuJ9GzxFiRH9kqnl2wOtW0mA==
proofs: AAAAwAHuNJ8ThLq67gcJdy4yV1PFQTw6mXmp9k6h+eipKxRwD961zOlwdsz63SVTyM76PHvd/kJSQyuhvl8oVPfjuY8GcCsCZR7O9ljfaErYUT521rrKTQGa2dalkpKycyo3lwj5/3KzvtUGTODOzi949xC6ggf1uyvj5Ka5xHjxBlQbDea2t/0E4fOgeU1OdRuPSJuunMq5z19GMjqCs8boyWwBED9Rkv9JmVr2AfbDhvY79VjW6odtCT5OSnSG9dUuRA==
sig: 6eQ/tFyddZpLURYqX6mtWHzoUYU7t0JMAyB6aL+foNafcsrI+HfY3qWdQ9NPf/CMfihtkUh1Ct5rwJCepPrwAg==
---
entry: 125
seat: soviet
do: move t346 along qalat kandahar helmand
prev: z7ijBkr4BTxYDe1r3EB2Di5sBEIy0pyWHrPW/mqD3tk=
sig: n6rzMZMT9mr4XFycsDlcNtGQ/3eRxVzF15/wjNyTBl7/sVBVqzyMyOTRdmc63U6EILFqHVPoxmCvSElSa8HRCw==
---
entry: 126
seat: soviet
do: move t354 along kandahar qalat muqur ghazni
prev: zheGt7lH/PL+UGskRSw9xaxXGagi7gCqR15iEmesghU=
sig: PH9S5KeSW5GaoxuQo81PBOhFAUJZ3UKK2NnjXn7Z/Fwwc9d5hEg8qClN9BVvSvr7TiLgegp2DjlPPT/mqCmqDg==
---
entry: 127
seat: soviet
do: move t180 along farah shindand herat kushka
prev: oaGXIShsY6kmMg0Z/DU19zrHQ1mxf69YX7/n8vkewV8=
sig: +EeA2w/btcPUPi8bDBb3lsLVmZBI2bE47O2mU7H+8hqQ8NZ0Fx01UaSh5Uc3ORh52cIY0V8H6u3B0Vy9WrqzCg==
---
entry: 128
seat: soviet
do: move t335 along herat shindand farah
prev: efsUDE9tZbghWDLraa+Oiki0Om14oVYmpR0IyXTihGs=
sig: TVoE/vkGtzZVRclGWySwpl4qZHWBmcVodf9+i9sDKSVkjTwtwqWtxtFILQcmzp1GZEDBPxnyp6gnlu4q5sarDQ==
---
entry: 129
seat: soviet
do: end
prev: 3pGahkFFxkI+BDK2jYzE8ZB8H05lNZY17fy2Aj0iE28=
tokens: dP7jm8919yJtsrNwqtv8MepZhteoTb8o8ZhPe2iSKn6+HCCdBphH6ZRGNArUVj2waxLcpm6Yaqm4pv/EzBJ+DxB80fJ/BYQ4dTWzxjQ7ieH1QLDuTOTOSUJy55adhZFBBDJWz1dCNWJoo/Qt9WP3DxHj/cZ4gDWD961yJkdwVh/w4Y9e55fkH9hw0Ry5WMP0LbJYHh9uy2wgQeQeN9CEPx5+WAsymfqYeM10g/+YdwQ2V0CAaLGM+JbwxT8ETGAyWpIH6TjUoepKzyVR/p7A5VW6ta7XtOvuJ7zSBVySmmMWuN0Q2MlNeVms93n/mebhJCH8XYh0UilJFCFaY3v3WapXvOyllegFqSqpAhWJEOTJ1NSmqNnzccYmOstbHnJuKu2UOAbyWis/qP3BxxciJWRpRrL4orV6BqKv2AttwFE=
sealed: pv9mgI34TdZCH6FJJxyau/1EgM/ehKG2xJRhxymWtt9fMIl0UfcsLDITATVfV+o0kEmLsCq/ZeYDQINaPzBmHdIiGEPYNYvslMiNHQl6oO2SKA==
proofs: AAAAgAKKzGnh5rTgggzj3HyHgbNXMuR/cLZU3TDlcxH5z/fpDmyGxtNxo515w8oM/CUmEq12xz7LPlICoV4KFacFmpMNh03ZlnQaX8Aai1uU6uk7bpEUI6qctYAw20eyDBP39AkCQLl58PZU1UUrA64b+48CTFSElJN9pJynR5w+1/kPAAAAwAxHv7guZVcnkc17y11yJNsZcGCdkI5JwwAIHuwg9xSgBH25GUnnpBJznaHTUcGLs8QSSMfjWinSPqQwQ8HVI+UG+XgvhG6P4DVf6c8zbBY19oVEZ6mxuBaYx2KvpNeVnAbKc16ZbVEJ9SXinLceGZm1T2wCsMzzs2EUc5tv5n4gBKQCC4gbqtYF1IcH1BGs61PHjFDzifBWye4l0YsuJAABoaUB0Y8UT/77NgNR5sNJ+w1+JGO/n2yn4FXQ+8IpsAAAAIAKg8vmD2UzqzvJvZgpMe/QiLoWDe1Muc0wAsXPaBPUCgZOjZhKK1BcPtAmI3OWRihV6TqyfHpQYNpXqJCGKkRXAVv6etdQES4FqDv4TdaXpBVA2Amh4gulMJFnOr0MyfkEaayONynI/DWI310pOV1mTIosWoI2XFWzKsqZPVdp1A==
sig: nurmMxHB4i9FMiFew+TJKtD4uwWR+UJco2//HeDByvIzlUXhAUXdr61SZa2w4MTAc4x8pj5MG0ZvMvwoYyu4BQ==
---
entry: 130
seat: soviet
do: fight in ghazni
prev: r+lECbM/rPfMVIyI3PCG123TWkXnxj2nauQrO4hx4FA=
sig: Rbkf1jreipKz879AaeoHqkDHt2T46oBtVyaoWl0/JzhSRTd0VwyQkCUlLk5Wiis+hiDREhRGZBPPBXsMXQlJCg==
---
entry: 131
seat: soviet
do: remove
prev: ZZuyXKhb+1jv3c8+4AFgOe+8VLN4RflEUPOl9iNtlm8=
proofs: AAABYA+sb7c6FWHaBpLeNivRwr3Gf2FAoXueO0Pnxd3pl2hbD6UKGaLJLcdONtr3BvVxUkZM2r8sw5xnD06wA+84HVQHdcwXePqXYX/3c1ey2ZC48OWXbwOgBNK8ntp41F3dCACIu2JhgbKy66UIcTjtABXYGyN5Nb8WI68gEUsUF90GB/DTpmgaVM16P5sLl0bKUt86aAODmhYDMUV4r68iNA4E/KXN3xUoc6dsKcnoQIVuExFBU1x4VBtsp3KNXod0vg7PEsmDh4Y7FvrPr606moT7OkAMUTL2nwKkxFQy4ocUCB7V9uNzAMHy9qLQZe0Kdvs8PYIWxaGA0YyCt9JJ9ggH9Bq8xCest7MFPKmM/lmn96sWs1vgattweKjmO+PxGgRALAvNkXZVgTNq9Qj14lo6jcLV9CxTI2dRBzJQtxQOA8AgleUaI0rNrjVHKjNrJHYIAiFmjwEwAkcB824WCE8=
sig: WjYyIbi8M5mF/4kdbzhuT61drOq5CBTJQ8KycglvRTZCctfniprwMsvOIY3tPZ8uqOe9RolgNFCPJgCaNmjUDw==
---
entry: 132
seat: soviet
do: commit t372=armor/fire-support
prev: dzLO+IMalI83kq7kZJyH03QL5fH7Fd9nX61F95kxFno=
proofs: AAAAIMBPoh0H3pIN8UClJr26mcNaMj21ZiCaLVhaXlMQKS8BAAAAIM4To/Lv7J0rsBnCx1Bq/4WN2bf+vLIs1S1wlDw6ZuUC
sig: G+dhOSTAgxWkmYT4vg0dkEOV2Z1Z+E5IHoxZHG8kHDIeEq0gYwera8GSlj/3qWREbYUUk+eXNGo0DAlIxY9KAQ==
---
entry: 133
seat: insurgent
do: pass
prev: HA0VnG8BHOU7aAJSGLunNY2pcxo1UeSd7SPW9H4NFno=
sig: Kf+eu3rfgj0Hg07nnX43XtlKlnh79dzAvDmVEgn9QlmfDf1W3sltehzNh5DhqgKbafWSThP7snIrnxUqvXISDQ==
---
entry: 134
seat: insurgent
do: lose t302=sunni
prev: HEt+wHF5MfpiKO6JDJ0uGpIDhX5hpkqnmoUMM70GFio=
sig: 2APNj9Ap19PusyWcs3IHz7O5TQipCiIbwZUuoTgXPN8T8LfbIKdwlwiJrqNO8NlLMhAZnvSRwa8K+CAKWkY9BA==
---
entry: 135
seat: insurgent
do: draw 0
prev: +1fYEJpELPtIkAi6UVvu0mZj6DctuUeE+bJdisakHXo=
sig: B1WGfIZjuBgn4U7WiWawvQYeHPpJOxsDXsAwJhdgFHJcdrqg+Tbe5pG8XtDtw9mWz/8ETam+IlZ88H9kIbA8Bw==
---
entry: 136
seat: soviet
do: remove
prev: gROwX4Catva2nvbicNgIxeY+6v+BuOOZu67yzCoQzW8=
proofs: AAAA4Au5K85p6u64SETJBrETQJBl1FsaVnNtF70AJ+9q1wCJCjJeCFe5IBRT4WsnqFbHg+hFvjXPSZOX1rYdxouozPMBIq9z9YaA2xSRjQGSmoPqKkrH3azxEkrRDg0iM8B6CA7szjtcvqQXnXtNqTHrC94wDd6wS5OX7aNqPj37F8zeALp4lbGC3KseO/H7NphRWgTsJhHKjYksVQyytK8l36UG4rD06DwzknmBjWcNQezod3PKaYPN3B8x8xB5nW5nRgU1632MaouCgZtdB+1Bk+SXyszp4UxTliG913nduSXG
sig: 5VLgAfp89GICrK37hrrofqYIiLKeyPoKiincIEhU1dm26Ld5SekTOuAko+N483rN18ceK5AwWo4hg0LzZ76NAA==
---
entry: 137
seat: soviet
do: commit t376=armor/mobilized with t360=armor
prev: /L6W9FmSSHpkeKZ3saSliOe0hqC/Ip8s9jJLMyYe/x8=
proofs: AAAAIEH56NGg4Xp3gL1sw2y+tVK8Zm8HlNqZq5MbIHBOBj4JAAAAIE66FqOoBDU64txHU9/7Ci3mPmhd/rCTu+jnKH9HRscC
sig: NlcMDD5cKqma6wVFXY+poEEtRbZcW9XjjF1Qsv78pvFNxv/Dni/yYip6ox9H2XMupDf4U+QHb8mRUs+b65jOCA==
---
entry: 138
seat: insurgent
do: commit t305=lashkar/mobilized with t319=lashkar
prev: GrZbdVTZYd+5EhdNnkDiqPo+4NSoRT5sKwp9HWdOYDM=
proofs: AAAAIAcEe/xu5sjtW2I3YBRw+CgYEnT97ycBaEb4A4SrROgBAAAAIAYvmck1JgmupEd6tSSU2z70lG9/XCsvd08/GfjGhRgK
sig: UtoE8eE2N+M9iwjfSNbSm1qkafYIPHePAsh303+BjnpOwGml7pCTM2VcS1mzzOngdg9U814OVFRg/JZ3VBjtAA==
---
entry: 139
seat: insurgent
do: pass
prev: Ip0Zf/RePyS4TLgywtxiwVToHFs43stzN6SiycLq43Q=
sig: Vxz027MPYHET5J601U1+9Y8dUNYCLaGB5caZzzaL1zTF7eTnNOcRfQSMUkJKN6zFvqPgSw17Ex2qpvYqMy9xDw==
---
entry: 140
seat: insurgent
do: lose t305=lashkar
prev: ckdR10AXY0GgIIXP20nSkuFuPMxGWQdqxCHvsVGfB+s=
cut: 292cWf2LN5obuxK0QySQCFeocal2V0ht7Qc89IqQQ3I=
sig: xNGVM2lLVA+LcLviCUO2k0tRIzSOQ+KX2d8Zmc1zc8i4BAciU6XHFhCJ52dfxEyqFaBmaD3/nxMnuT2KFh/HAg==
---
entry: 141
seat: insurgent
do: draw 0
prev: ZYOLcmywloA511E9mBMMgqVlEQ3iBI4JZAsC4s4GM6k=
sig: Tk1eskptqnBjNXXyA90q8rl5gQt2hpNoOrsHiYeK5XtY2Wfm4D91viHh881Jwr80aELEbuEMOrB4DZ6Jj4LGDQ==
---
entry: 142
seat: insurgent
do: restricted discard t324=cia-intervention
prev: nD5hOKliB4p32jRW7mPBmGMIm49TBa+VohoxJOJzO/0=
proofs: AAAAIOT0UEbFmQioLlZS4h7WCRlRcSjuv5UL5LSqSviEF+kE
sig: axY8tBbVs1pMPcd7EpU37mAdnijHe53t61wqlWgcw3m0V7fBX5ST9wP2n04Tunm2w3g04BVzkYUvbLhKRBTSAg==
---
entry: 143
seat: insurgent
do: move t306 along kunduz dushanbe turkestan
prev: BmNvg5lUHCa0/vYthKj5WpQvfZXQyqqf613CJNW/08c=
sig: 2FF/q6kUjFuweTZ+QryPWgpr7NxLgeYObu4KCwNlMAAx2el+lc8gjMN1rNkt1XajJAgim6RaopbKS2S9J3rJAQ==
---
entry: 144
seat: insurgent
do: vouch
prev: E76XvjMr7529/OcqT9XGQHNDAb4j4rjmYvDI+0dDWFc=
proofs: AAAAgAtP11w2Y4GOOXq4CChcL84m8d+jzSqxU2TPG4rahc93C9oe9i89iW9+8Ft3f62nWgP5SO2cuipdho8ez2cokIwJCyESZM1KxPx5Eb2L3iHJk0Z9La2/qeIoXEI58qyW/QGHiJZNgUZnNtz+Rqx7N8akDUdCOmckO1iErxHlqhkH
sig: bUOOz/oQlL+RjH5h3y8lMt0fowleVRVW3ftjUPgTuAR14LpWwttC2dvYpcq0AIuhvDYmQeOjta6TjQ79mUyAAg==
---
entry: 145
seat: insurgent
do: move t285 along fayzabad kunduz
prev: TfREYrD5dCPjJbs5o5GJHoI1cviwwx9y/NzqKROa43s=
sig: 3HCPOGWFNamZHWuK8du6xqFkAXfl20VKTXGU1+0qJo8+VIjZc4YMuhhrYVwDrDH7QDUnqcUE1oJya91X1WdgBw==
---
entry: 146
seat: insurgent
do: end
prev: /58utkDqeyGC7od2yw6SjO6BghP8f4C1JBUIdKJRFlc=
sig: Nnf3aTEB5FTfNS7FLFQNffp07S0C2s2WypifY3BbR58Ghl3+opluQrGEN5nqjcuXHHdvbTElBmKu2CjGI+5hCg==
---
entry: 147
seat: soviet
do: mix
prev: kOlTS3vHyb3KLHLYE8vYHAFxAAnvxLIXiu7xc4PbsFc=
tokens: JIPHwdGObrQZZTmD5PO/ozMSwWln8KjXKU6uApQaHlaA3W+z1+0WXUB42ToGhcYZl9BjlLUB3yAczzXyih1hUDYILCcByEo48pJbEQNLxy2StYQNc58cmvabJ6VxP70NVMfxny/75B5/JEKnF9KWVjPKFm4v08u+vvEdWRRwfgpWWnQctMzVpBPQIqGnEMWIPaJ6d1BxaAUZwvsmQrdBIQ==
sealed: e+me4HHN2Fo6d7FFzAWnTY+uETfW69vO8s6sMRYqvAJNUjlQiy2LhJePnY3ICa8pZNapxz29p0VQxQ/ZaZYac4eSHZA3VewtPOgZpsA=
proofs: AAAAwARuLLEZK3e82RXazuT+D0EbXGGIDhrNCa8yGWyL+nwsAKRB46I3ERIXwpf5J4idyCIcmP3TYvGB7/3tw7MGBqgAC2mtMB7CmGC3M65UYn33jwOR/CYjYeRAdxnqaY+Grg5Xf1FfEwYLa29fk1QWp97AFxTqYGAX//vMCBoCta99AT3njqi4+3HQpnreH21G/iuQmYLYLnaT9sMxCvqYHmIJnoUd68J6mHCTMw+hg2xvu2MkZckwXKdPUkLC0OWmQwAAAIANc9oDvOf5MaMXiOP0YiBgeNO5Uls8381KJUQBw6yT+AuDU4SrF5IDln4jGY9C5fqVCOrArWKkUSC9eF+brQwXB6B4eAr6nxAu7SDL7qf6or/CKiTLpdP5njghh0CqKJIABML/Wqjb5zRUvy3vRbGAb1oN16kBLUhnjZ9W9VuGhg==
sig: ojVQTbpioGBL2lnaZFG564jEkM282ekuw6VIcjrkDYJyOQimjmztZYHAzLgfk7HXP1c1NmDEFum6zWh24u2XAw==
---
entry: 148
seat: soviet
do: resupply discard t378=draf t380=infantry
prev: RP+ebTd8COREAg1RzKfoZ/MAWgGJakjUao0FcsaeiEU=
proofs: AAAAIPY6zpe2FUzNFKS8F/B4YZkms2HBZ8/cAzVhbxODOkoIAAAAIBxeSoX0H1inpH4U1mEl4GDf4l8lH3UIpV9T5OeiDM0F
sig: f4E4xQoK3yAyt8Z3+bfI1orGu4LW4wINDEdrwt869a6/hZe/UO3I1PJMVOyGDT+lk0tEalSRXL++QvB0YpJeBA==
---
closing: reveal
secret: I9NhRLBUwXtJ3VEIsLYahysPTsQz6w/iYRDuzxviv0Y=
seat: insurgent
game: 8EMf1zDIyaZTglmhr90IwbzKYvY3SHzYvNuLGbKUt7g=
after: 148
sig: GIa1LTzm6JN5wTMI9kGbyzsrnGziwKc0YJypdk5WLv/eFCv8QEI2awJRntdah/s6vdYGgkWL65glN4o3+DYdAw==
---
closing: reveal
secret: c5wUlSuaJdzHHTP9cHijcdyYZe30emFX57kBHBHdlMs=
seat: soviet
game: 8EMf1zDIyaZTglmhr90IwbzKYvY3SHzYvNuLGbKUt7g=
after: 148
sig: khpDkIipE/h2cHfEjU5gFMY4gaMp1zRSSLq9OFL76lPZMM5hq7EM+x3gLHJ3qjD0MzYStaxphDQzmG2V2H7pDw==
