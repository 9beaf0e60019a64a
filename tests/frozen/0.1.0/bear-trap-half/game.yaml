---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
key: w8lpXR+1254kLgqwkX2xxeVnsQMu1jbuL/u/zsMPUw8=
salt: 4X8FEkIfyZwJAKri+ptNKVlTFjgs3fnWi9mZDEdOx5A=
lock: 5BVw36rsnPFgn2826EtUoy/JnOxo0GRxAEfXE9PpOTg=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":9,"reinforcements":5}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: iD+boQ1ZLQtx9YltSjmk3wetJLHjSsKwTv6ojRyj1fXVv9K0kpDxHhJIDfjenf1PqRxdVc3FuxB3JnPrUdWCCQ==
---
entry: 2
seat: insurgent
key: sdZG35nT9vU8buDv1VlZxCOVzPjJdNHQ7tI6UWmNeqk=
salt: ON3awrPlxiQplfrc5ODLoJ988ft2BBWH9WzYtlZNEkY=
lock: BVgkHMxPYMDgzRIRl0+Ya7r07GyX1Svp7tX4bZSlwSg=
joins: 9v5P/VLX6/hfj9jJIkMDzxrXrLf7OuoLXLW1h3RmsuE=
sig: UhiU6XXW8vka+QXTCjagpswIrljT3Q9v2GQFBC786wbqHOyMTkiXp3oWyhm2WeBu9shqtm7ZDGzeGBYH0xf6Cg==
---
entry: 3
seat: insurgent
do: muster
prev: 7uMMi6Ph/o34XpcBYsDPoZvC2u/bhX5Suj6mlK1DMT8=
tokens: OMbFxvEYWsHE51smyFma2FFRSFPJ7k06s2z+vT1tJWvEpmxuY4SsE73Os5oY+3IGO4la5cYwWnkSoTT/i5q0a0Zlahd/x5NO6OIZcDbQzLXvY+G7CRP1CmLkDUDvGDAd1Ebk4IKPTxnjoGllcIs45SzT8Ugz4dr13pOaTmmvGSvkvWosIBU0cVCiqEpBdrnjIFaMv2U+aZ5EsaWP3sT9DbLAyhga2WyZ0xLa6pEbGNmxW+8j7p4OJIbEwhNxRf5p/NDh2bR+dGPuugD41BTm/wMq92dF229Mh8S+a7mbEAG4YGfduX6FFf33hYIhzw+UQsPUzMCArG0AIEsJNmvrN4T2e9wmuVuG2mw8g9tVGcCBVpXTcCRdu2OTJgW7+IwGgK4g/VY6j5/0pTFX5TKiVhZqj3XCMqKl4u8OsArngkIssBUYmRMxkHXWaKNhsazPlFJY962evRNl/8OAOLmtF/ZNxR9gJscHeHeXWQHmYkhGEDiw1nqTfeIBdOn4xrl6AAP7ogfYYOlakJ5hXWJRZ2dZC+J54+986eHtNsciIw24WXGPWvSk+AWokfQTU2oHuMAi3lF8um/PvfS6kStXeeC43JmJhupAdzmdZTFclz/RaoenXnPd21AlF5EDzZo62kKHVmV8jbZ6Y4qnzdiOOV+REYgQWpdoMkrU6EIuKSSAy/uy5w4U9RBgYILwzf9eZIIJqoCHIQRdTzudC/YZcXbIEGuY4XlSJjmF5VUzYHl+JoQuT8yGaxxcvlFR1dNq
sealed: a5pCEzVqdlTPyP5hOHDU6LPcGkTV+p7Q6iMHyl+0FtlKmTyBG9c6iuCEVkXqz5yJ0gml5vpCVeaxxh4BINJebq736OcqIZ7zdgon+VS4yUK5kkByuxwOBPEB
proofs: AAAEAAy5Hs9ssW4X69+Cnr4gNHJGqdKn4eGisoqIGFOWhxvUC7/fVQN5T5DRUlaOnAIJcuQZ4KMSfu6Ua7IM024SH40EarXdxlV30kyH0cnQZOi3KLi8ktASSd+X59XTAEcZmwK0BUv7Le0KKXfhHOLRixhLAMzbpQs3Y509AOWdYjAcDId/MwJfPtB51qHidGSB6rygnj7IQt8U4aeCXbf6lGEG5eHWTFnsfnbNyrA/1chRZ45O82a8LQf5lbYKK+HeywnwOL+wjtShELQnOQA5Rx6RQeP+K+aEFNQ3o/NyBxKDDVPXrZhl3YkGUx3kI/sfIyuw5icZySmBq4rkv97/o2AC5eXRLja2/iJhnmXuPSznmnPQlB8kwQ6X3g1Df9MP4QultWiZ9JE+iu3vXaQ5c+9fwUE6SN9pcw5dXuZMMi48CVhdFjt3j9hC4yCKLXH9f43U80TajaIg88nU4egFyTgEUm0jAFoVZox2lGByWO6p/q3yqD2RLOwprCg1Q0jcfw2cM0eVk3NhG+h5CRen/NNWFltRfPxYsPeQ5+n1RGt0DP4vLfbJXJHaqp/UiN91hzJMKr0CgZI5zQQvCQhoZGMBi8YgIxHvRfytVlK4Ac/dmy0xS5TGsq1g0dMqQvXfOwOtIiIiFGypIwVxNWjcSsWy9lhK7nYFdZXt0n5JgYSEB/MKAF7BoYioD6LlQ2ZBnlvd0osqLKDLFY9h/nLJeccE95SAuYphPmArkTlxdKDMqFJt3sBtAraQ1vmekoaPCAAC9UD7Br58D5fsv4H1FAwlOeqTkJ8OZ08V2mflGvPhBuHz03vVn3/ZW4R4v/vcZ34GuLvedjiBAGbach3irPMJND6omVz1ykcJuiev5F0gEMwYTLoS7Mq3z3g5/7gG4w0GZtNCqo3j4m5yl68Mka1zs8uDkbnszyEWpmaxI2trC7r36dxHMy27KlXpKTFN+XUHJyyFN9vS4j24jT+qWrIHq1JAvS9Rn+EkJKUwiu1Ez/qXwlQ8uPXRb+Vi3j49UQ/9wp1U5EBCNTMZwGO0OaeLqihJ5eqWOfJTeOYN+h1SC+bXJJtE5Z+rH/2VCF4ghXQqEH4tOF/F0Q3fjBhJGLQOs80V/u1GkJK/xQDCiEwB7/CWFjzZWXb9Vr+QBs3XswWOd2TkQSxRDiETB/He3mjklx6eozGri/dLg6DkWp5TBkyzKDsTMlhgLtA7yX56alU7zwnDzOld0rj6TNf2XpgBp0Piu+tsw5kZ0E8c71aXH8H+l/s29lrSHuffDGf47wIjXW9rwTi7HT4ntetuaO+8hWOvSEd5840dfs84u0oRAeIePhgxAgj4eaj2d3bekaIeuqKlj6DRM4HSz/+0zYUAAACAAaBuiJrNywqJ4TGCSn41z9vq1UTy75f1DnG4NW6OYKAEqQ3l5iM5ZKXYAFqLjrL0L9PzpNr1FergR6TjPi2MSQnI4KEAMFrurIM5/g2+uCOMTfb7Mumv3EhqyzFvgITBAY2luOe/xTjGKcYrLfJ83S87ZTcHXjuARShrAcKf5oA=
sig: iIUDWkO1LuFgM6pzZTwd5exIARABE0UsRD+eClxgcg0dQfhDngLRTldOFxyIE88nLx+Rq+drUpSGspzlTjCxDQ==
---
entry: 4
seat: insurgent
do: shuffle t160
prev: sJEspQGlT0KRccg8dYT//hP+cPb5WuaCxSbN+0tUN58=
tokens: ZjnNELWutUekyXpKGUfIgj5C6hYN1JNwUK1IwcQxvWwiuZ+H7Vo61+oUBEW6qplG59z/ymlxGSx4x+Xsn8AMbQhzLx1kxCSFNzsaRCAr/TiCF3IgGJhgOdgaIk8mJmEj5A4bjedl8dqfZp5MB1zrN003bN9CnfzlEhLZVxdkKHfeHMuhAF0V/VpM8Riltti4XgCymvSki477nyO/uKAgTBwYH3yr9LN+CblA0QpBkugyZ4dwxqPw0mRG2kKvu0Y/XMiuz+C1rvieE17DKcrpXnXC4f34BiUuhh8lkQOtIWhyjvFfIGlVCpjFq6WE9jnOkq83gXTDcPn5JFx4A2b6c5SOUV56optGC5B+Eln+vUF8ue9o9tg+Qo5qQoCUXGMe9qT6aIVlioVnPBxoaNLXq4PudU8PmBdmJRIarLIrAHaCMzaLZEKkIuNGwlgsmcXs3w9Ghsc4REThKhGetFDEcvSU6b7C+bKfW1+6fFUgekqeF07Wk/AIBMXrFxnUP/x8VCKfkZ5EOTznKCHDoUHtR0lRQ3GECD6UQS1DKEu5U1i8PCpsyXEDA9MvSuusxWlBkY1/pr5VgPurqe0fZ7APQ3Kj68ALBJsAnbbGSYcBc8fhQhJ1nQFDF6NElACYkK9iZDzUhgSYYE8z3Es9MxuQgmT1wS7wHvMM0lFVm2gkJwd4b1pu4Ltv3yQ8X2gBibDrrzQtLEfoKAB/F8prPpztD7qJc6HATLHcl1vis0BdlBbtNu+PJVSMq1STJHTegdoDDiNUryCCaenPSM3naiNk6JwOlCVS3iBuENZj82mJA3cs9Sb4o2pErSf/SsNGvc51HOuoK4JUQ4vleu2sSgItBu7Rk341C1TX1t1UCZSZaCdJk1BuQI6wlMpY3vpnumkfGPNebBaUapV95Iv66ZIBhelFV14Strh8RkiS9mg2ICmE1pZkJbZ04y9yQlCYVXq9cmt+K0AKVxqs7yEwLdY0KgbduVM5oWOhdT1r7umXHu/dYtJszYolXUvSao43vF9c0kOkr0+8aOdkASxiYslM1d6ayghK4w0/vHTOirb7hjwmCF2aSe0/fwIwEwPGvzHBK6n0NhuKiHro3pOXrkTsbhCZV8fuiw8gSLMEs9a6WjfUkQNt8JD0xLoIQ4Ixtes/oGGF3SeB3DbpOa7fxpsQEwO/7D+zoqHaJPWmsjnfq04W5IeUCMI4BFS3JLpg/cnlkYRAqokeEhYBVLx1wQ4VGg6F2Rj6RZP2wfJfdtNOBDuFrNH96AlFtqz4Wbjwr1VUyp19rysFiQVJEEW03wSl2ZBE+9jzRx12guTc6zEra3zAjgVXDjXzzgc8CVRTtA1a+C9c8huKW9pdSgk4mC4rCXaBX05uvP16L+q+Wih0LlHWdU2odWMGqNHiTKhQJW53
sealed: 4/PbijC+bahb7DHOR1vjsthv4FpXb1/Ja5QE90l7gdDk49yEyNrjTkAL23935af4uu9Rz2gUbror5EsJkv3w9IHllZME+cce2XG8Ix9AefxCvUOWlKtVbCDi0DFOQm+CdAyDgChz68T6
proofs: AAAIQABEoKJuKjwLFK+5TgZkuNRonST6Y4u0RwJYFAaV/ZtTCSdRuuqCJ4x1/YYF7uJnLrLXnBwz12quMx67AEjoSwUP8s8mDtE8gBMK79zNj/JpvLBM1pLNLsFWi2yEdy3bmAnwahw9GqMeYojof9XMb3N0iXLy1szHZiL56PGfIXDeDzaPbb+GelpSwlprKEe+9qRzKwL7bK4rCyTGFDULjs0K9KKPEW7mRrI4PrGlzwJ527scYkJC3ynvf82RrGJwwA99kjXGWlDC0WDvHZJ8szU4wuAWgfI5WW31u4MB5YwDD8cFkrI0bZRtP+RTONCfcf3OqWnW7A+9LE73zUGIU68DZecYAC8/hcFjrSm7RBmT+w47Z/gWEBDARvwmc1StgQhJFBe2uSYUW54WTRGkrIhc1H7WiRWZRbIz4iks73i9Bc9VKNjhjzw4aTuMF8E3tlJCAwSzN6zbggjJf36dGoYJx8p7SA4MT6ZmTSvIHZ2llGEzQudhl3+fXsuwO31R9wTmtIathg8kE4TsK/2FL9GN1B1fIVZgI3xQLRmRv824BsIOJp0aJ0qYmh9gWVmKqXS4WodXAbAljkr7vnk9GqcO7XFkTfy6cS8CI71oRPdNs4nBZsMdcqcgINO4XZsOVQDVp80zrK8XYs+nU02cf8RSDzDvhBe5Uj2bBH0CdXKYDV4RUBx5GmUiu1WjaKaIXB2FFZiyAAGDZfZi+xdVXowAcDzsaw71fXy+2uDNCWrDj0EW0kUtOatDbo7PCXiW4A9ZosYD0tyFEv+amW0/I68aJ1lWVE2jFA6S9gZOwoxdAtgTDMKHVYF/e6z4JSh84Jhccp61UYB45dJ348dC/bEPEo14px2c3rnEL2JZAI/UardJLDz85VCzhmGHbWYCeQbDoKPfC8TaCUfFIxYIBTuf9wPMN50JzDpwhnQOoeg+BKV7LJX64Ipm7z6zUcEaGkGP0yf6KrHFgBYvMgF8M64DdNLQJAOhahHLcpTxUcRPihf8FcErNcqj3LHV1B2VswbuOrkpaZnWX7qmli3xX0ihD2Bl5Z6dmu6W7pU+L6+9AQ5iQrWxobGjc6r5RbVUKD7uQXAc1QfXV5LtjL757RQBCpQT5Bi7y2ahxK8SUvNh2MzK0p4/GmYzcHtoK2OuTAG+3kBZEoD9DSZLZxfHJc0M/kgnCdIwXaR9b3eEW/IDBZa2WrfEPO24gPyJTtzxxQMT4MMDIsvraW+tq0ofrQgNleNf6X8fnYPWS0Mv7sQTQik93vdaMBvNI5K9OQ/+lQAblFkirP/fyOj8a0rsjGXVEQOkhsMr7CChO7uv/CJJC94+tfrmRESqptZdsQfu+7ejbcgdujVEOSyZoZrByJIMDertnf6oIyTGxVWZCJ9rMqIk+xyLlfQD+Yl7g4/PEAUm7dwMnrzYxXNFDy3IUGi3h81tgn20XqSG11rPmMA/AvKutHpb4DG1lX3PRFcqGc583M7laXOF3M1ZFFTr088NudxGCjBePif9yPwbyBRhZku+8IHIL0TzhzM+VMtbYApiPmtRWx/pDKa4mdKIulrThi4xvxQHH8C4P4QDGayyDzbIYjF62cdY94QlxC6kHwjONFdvca/SLZp6hJtIQJoOcndXVlZwOQGihzMiW0IgPgLZgLkYRLtdh5N6t25sUAAEBO87Ruc8oLixTK2y95bAWS8c0Ue8ymQ/ybDIwFwrBneMDDy1+IMDLqig91BjZ4tG8QHy5azE59Fx1b2WihcE29FL+JxsgFEJ55VubxXTT513fpqyoB72I5J5E8J64AAv8GUtY78sGQjzSThpHpVkgt3qkCkx2/JGeLAOjUpMDlixYdbDwILc9HrRQ/6gi0hvNenqyYIllOLMUj2UdAcKh0tcLUGzPuDJ5HRbDkBDPSbUhbwX3SdzUPP883fOxwmM8jpnPMrl++5l5wlVi5K1ZIYXSSK+HxRCNLf7+ZrKAB6nYs9laQ2sY2r++ix9HfoIBztVIP64ul4I1wCArIEAeaCsmZAEkjo48sgFdgNUT1MJfjt/XbAHaumwMfT+egnWfXYTyWAjvkFPLCwOOAVZtKCL+1LL82QIIK+4fzH3DoDLIBhKjxkZyGAmREb9fs3dCCc9c8OFkGaX0n012HADY8KDjHV6/89Ms2QMSRZbxYaIUWggW5rHNfPOtoZOxgu5g/LtpPcFvHKo+xJ9YwMxjiGs/Ke5QW++UuOHAZ+6DxI+cMpFjQYpeqEuHk0Rt/aVSTxdb/nOYM2UNV5imkEBbxbcL2DrofStcDrOltkpyzwOW0ZimH/ZqatbFOapgQYyPe5RZm8oj1PZN96/Z15rxHaZQ/C4fXBf542tXvNFACrtHxpmfV6/49Frb30UkRm6TKDI6b9veCTzV00O2H4IrwrrTMlRS6OpSznpDtrcoeuGQvKqWShlpV+D8mGS8AQ5AB0xSpU8VdbBBf0Tvu7s1aCWubh56ENFTflBV7SuCf+dVgHdfzs0znKgCWVWKgw5wR5RfpOuK6Lkas5MM90IWWnOV/2Wu9DgTwWhaB9Zsc09eAE3hzmHoVqdYajQMAbVaU9fWjbfD19gy5Sd285Q26VxDDmRBmpJN8/H6WddDiitK6+rxGbODAHV8sDTwiXi8Aw4izadfQ981bU27+YG8QQPxYhBzMcU4icWFjTlufBnCReqmvH15Pk2i/nyQw/6v+1OS5Ty9dfW2psMglqxXN0pzReBqm+V/wzMIDDvDNSp0tJPEaOjAv93dcYbqr6OPp6PTWv1PcqiHn+VdYoN6rVOxWORtGbY3GkhF5bYXNjOttS7Xmo2gkr1pmuRwQ==
sig: 70i6KG6PyPUKFVw+RrfK3ti/QMvZekXnLL6TdEqz2WtdRU8vq+VYGGr9oSGGHvpAjt6bms/urRmNNZbq0fNHBA==
---
entry: 5
seat: insurgent
do: deploy t168 in tarinkot t169 in bamyan
prev: OI60LFJe6ZYVT92iU+I6Q1eDcmAf8v2YKmUB/ndd/BU=
sig: xluyAsrIwrIAeZ/NeMo4rxwYAGWttXn8Qz6iws8awWG7olEQX/CV/FDr0UeOtRG3JSZN0PlESDH9gojqShqUAQ==
---
entry: 6
seat: soviet
do: deal
prev: SVr05jYwTEpup/EjcZQprG9qGHCddkBuTG31XhecQK0=
cut: Lav3QTlsSb/mdOwS9BqFamz8WlFNIFv9TGhTRE22Br4=
sig: rTAJ9wrlPNg8oB5k+uD4ibcJJ2+set92YjKS1393z5ShdgkHpbRDAB+QnCWkYDvFDXMeGAILpJtmMIDlN6AdAA==
---
entry: 7
seat: soviet
do: muster
prev: U0jMNLUNzSPfKdhltN20NndxCHAsvVMhPxIPlg2TX64=
tokens: hBXpFsCv+f1i+3k00W14cuUNc5b7e9l5VTKg433yqH9cfLxUmzpyN5Ab+RaZ9x6ZyfJKdLxv7VfSyvNJvLNLHg4fkvZtFCWVyjJmC1fsjTLMLRW9ZmLl23xwIfjZLDgH0KbYyRIVtGGhJnIM8VbV3vyJiN3qFedHXYN7ZKSUJVamnOBf1b40KNX6Bjx+xzMHpMNUZH6UMDXiUitWTxLabJY+7VsY+RAM3vBN9zQqlmrzlk+RY6wuh/ejP/JpKJgkfoJH/jwFAuCyltD9EXDGdEM2YlE+M2SxjdjiTJNd+BF6J8Emq1q0XvwCZxGLJcqgHwylU4EA6cIX4YGmIMfuOeLgGOQMxx2k31HNnZe0pRudBWBOzjwxCEsh1u9Yk5Q6+odEbUgav7mZBS9U6DtU0OiYXbU2tamZxuPUrTtBnzNiK4I7ELyDMpekx9lmgBfCt/EDCvFXkI4bhD9qzzZCKwRl7CtDjtDmQyisntYQ82In94dGVrkzsO9EERnrVCp3xI+nIxuTl+RZCsq2wTDNuWTGOvg78t8SX1krcYj69Seco4UDAEg6JW2Nyt5C7aM8HSNAs90aZ6mmUWJ3GD3vKxK93kbJLy73zxEq6uA3Cokj01qECMPhxIE3rbVogM5HmhygXFW9/1wIuTS8xnZu1i5TNzjN4WFvQa2y1sqgxxC8SLUd3wC/laIGRFYjD6jzK+cGR+CVjBygmmNG+bJ9OuJxgmH89OPs7BdxBMMrgov2rZGX3VsIob+8FCCBEykPRNtjULIthcKXPawt+X6JVAvWzmuUcad+Gz81qvDaKnZQNucpFy6ciqFkwgWf8z0o629xQE6x7wsx5y462QUQY1LIEHCLfNLK8S/Zrvg9G1sNqkSVpmneS/csX4O4sNNG0je6V+z0igmeDE/RfzgJQ7/YKHnSyZ/qpG34EwCRDlnOXG/GNP9F7JwfO8cnygWkIGRN7m62Qa6gruvNp5HnVtYOwkZr2aChR5Xrsyox266uIUzPEQV9C5RFeKJ92S1Fsmnef5rWjxe0+Nx3A9JAqYFWBUGXuayR5ihXA4FEjVpgNx1Ei1RABQh+xTk9xbX4MEdbV5d5xzFYo9rScJsfFnBuS3AZLzek0XqRu0De0P0ulkFXY6T+2/N5pqmWCpUAEm2lBV/hDWGpZk7K7MUwowK2H9ddTIFY716JwhcoTGI=
sealed: TEvJfGOL7u0fXLlLuKLmi66np0+mLmn1XOwRNbScvtTy3S+VZ4fjamZJTDby7VnqU0NfnDOZlzN8szdHUVz9Y2gMiXVznbKytYBCtEZJF3upVg8xdie1V9vkMpnnQXqQ/ZhVhw==
proofs: AAAEAATmFmni5iXvEiKrFRGJyXvD8G3J8MJvmBTCu1UcSRoOBwKlgjWlRMPaeKF/Xg8Nrvmf/i9eOyTW5sH95nLVS1ILN9E3aJYcbsQ+ckIV8mMCRS2y1GYuNMCWiMYDMDDSYAfcJTV+KQ5GkW9Zt+WDgasHkcV0EQozwE/haLDo4Y2WBddV+3fm5KhR4qQnsYgM3nLWevqFgUhDPCterjrozLIGf27pgCqekiMTesiexXdWetTbjgSCSSJxsCD7EwRofAiyt+R7pTmdsaUqO8gqKJZhSvK5sLK8E/UbnmFeMZhVDQO6CWWcisrQU7lrtUOA796SMv9mKizElKjxHqMKJRkK0QjuD8e92pZPtC1Y3ZBLklR3fCZfwCs/bDgQ7Thj8wTrny3UWGW64xYJ0KpTbToysirSeXs2NLtIHyHVcn5uD0ryaGA/gwcTouQo5TNSSvYPKjjhSePqqbpXehqS+PQGhsqVyh9jYC/LotxJhLJjW3Z0YWzN9v+vPrZfhI4SRQWkGmA59wcRe7ox3/hN0l9q/jmgno/aCt8jJiwhQTTmCbCX36SI2YBc8+IXRWI7y7TAgXPiHMeu3oi0F0wGMwgM9pxLnhsrl8jxQR+IDASGQpe54P1/YQ0/pkzezhfTMAZZmFx7s9TtOxiIOidxgnRnnxeXvErZHS0Smo59HCTTB8y47TVO/ny3GDYUwb0iFy40tWcKaYxwMbGRB5SkGGUIxkEc/rhQo3PJzg1xbK6BwCXqcwUtZnrnnMdZh8jk0gVBFHj4eOJQM/Pl1y0ZvWLFCCvBV1kWGirMvA77m9uEBxnoJw5Tq76v9GR95thdCtFTrIbCxBAK6DRkZROM/EgPagkwSsWonMsM6ap95m/9AzbjulTjKcalYkA7x00FUgHDPWOe678tlwRWreaMimWktFrnMPphbjpVtEXv9LqFBv3HvjptIIWbDb7DVNWjA3ReDp3j8smIqfsn/m+m39gHx8BCJac82YyOeXMSTluPBFNWjkleZpofRvf08qmyfQXkDQOTZY5tGC68s+XxdcHtbaFFpEH5acT+IzlHwbavBqMaGZI3QnmnKSc0dt+mPjFlojAkSEI5qqdg7RP8WTAC555gY9ICqgWhJcsxhf/d35ZvmrfxYstIeuxR3Tbj1Q1WcwSZyAGv/P+S5//Ac9SzujdXQhuvmelQNOnw8u6wC3ddJ4Bl1Zpkcn7UqJ0cSmM5aReICrxI6/kwNieR+f4CgHDAdBLmmMT242GIL4DWRnExY5T41BXLUFN6vgg9GwkrWh6mQjpjlPSSY9KbO+wUbSuWZLgPEE6Px3OD29XvAHHxDASh/9V8QgDWEZdXqXETnQbyOoddTyFctIOGvvIAAAMAAAX0s0oROXdTPDbnlAcr73FFOWWRMeJ/nB8ovIM0CYoPLlRm6BWj8b05ivI2cyYj+yEXDl3HlrGGouebcKa/UAI+Sa82zeo+qzYThP/AeaPTFi88ceNUDLhYWARS0m5oAf7rDH9FAfpno3coYnS1sKPdN5l5y3Agv38MOmppzooF0IAZ8pFnkCRpynkb/AVeCYZd3sBmf4O227notqaEuwalVRkpZfi3gXOYYYvHTZc9hKfWpamVYTC42X9/Jt2MBTJKtsdfY92B43eoujbCtZ4BHbob3Xp1WKogfGbJLhMFl8QgeVo/UYQ7Tfqz3UEgiWovwGNBSKZLEL3DQ4y+uQQQEJOSzIYUNVpIO6apAuQHeRYSSesPFff7eBrBJafnAvANBJQQRMJ9dILNEsyVpKiNHFa7zq2KV/Rzv9XbY0sHcfx5hKrCk4BGqaA4VHYWgcJZdCNjfrYRL3o/x1rODwuipJecZHzUYwj3xtEM5wZhpwtn5KO7khY1Vm/sKptgCM2VySUhaUBSWpAPuZdVLEWvRkJMcUdK7rqo5Zxo6sMPIcW1+3Migkhr9zjxIFbV8SRwUbTfYIsajO7RT5/5GAWUbMEujn6+65GBEQEmbnuy6DfMn/eJ9wk+FJlswX00CprKzXK5+mNArpBRWg5f+2Az4AXTXdEB5EQ6gNCIr8IOE1+Sgq3cHjvXE3rqpArUbngdjH+09GqXafgEVaRtAQilHTq6RMwIqVpFswIx3qpF35fHldscLzhmUzDWWl8GBU5tm+38iQrOB1wMx9+WEOz4+J5O+Ox6ClJUxzlvmDEC1KtwZhp/dV6v4wjK+WpVNewR5dF6UohNTdu1vj32lQ33YSSukPtR5XrQK2Z+smBLUkEySoBnMXaw2fSqcaOZAxCVRaX8+9pupYe1Bk1u1kCnsX7zxOvgFrGqAYk8BjQEtWmXFjI4G7mfniCwnrOsA/w5LpJJGpZ52N00MBtCjw7oC0wG1UMInAozXfuMiLpo1h1r0ZiFqzb5x9oi6Zac
sig: UhYs+o7ng0ZPqDq+GotYYwdpECAi8Hmv5Zm82f2+D2IOQjNilCGTG7Pa/W2HnH5NdKq053biKq8TtRnf/wdABg==
---
entry: 8
seat: soviet
do: shuffle t215
prev: ZQzrJcY6DkNHAvSf7HTJKX9EPHbBXZJRG8vM2oIAfh4=
tokens: 1DXYkfuckJc7B6DXW8t0kavmCB4f1lgDTVz0OE8ZGxXyAxQpfnPbV7YLb35jWcvmmJK1k6ueBLPT0Eznm7+/edJ27E6SYIfcEIscAqpkwdoNoRNiEHrTw3u+QdOnjcxGtAYEBiQ7+LYn7piclh5XSwOmtsK/O0DdvfD6HhKAtl52aPyT7ZjdfcOQRCyxxca5NNpKB8j+1yvndPMMKZzkdaz7SDLV0NBWJge04GFVeHhTMlkfKYy8kMBsc1uA4E4dMM6WyIBZ7grXTMIwh2vfzdfYCZWcekwVPjjh7bgYA0lWRs3Ie1iIdsjGVbggshsQ9EbO6IRyOsx5mJq43dJQXs7QPuLTnz9Ap7dtNy+KYZQPfZ7kmUuKRWzvM6IgXUpVBhCK4fj8HYWNKLXkh4UzlYbhpKAG7DmcrfHKLLu6di6chmqB1DuSUiq2sIPS1qlY2s5kfrV4UfT41y4wTzjZCc6kk/vmoIWp4WC8R5yEELaFno28L36CDdd8EjxqUhhbmAf+1o9ubS5377XCY9w+ppBTzkWcu1d3MsTq1yx7tWgMMOyJ0LB5DRaoALFge5Q2gqwONr4nVIKKe0FYYNRhLuBsQ+bNFXoUmyNKQXaaay2FEl8MV8sWhmba15sigwQgiNXIx1Xae2poLmhtJNY1IUz3Ru71xvsAU/aouj4MDHxCzIq4kCf/Dh5nGSCANk9kjDF/bcnhouln3nIDDzmMC2bZnluodYVBC/NMADetpjq7rPgGTDvbDCNHGKmSZoVDgKwHVdlhpegTmnQEzjr7i64s/7388JmfRAfNm1Hc2wzC8UQpMmlvupxRI55pR9IaqEKR82qC+tZvjyedbabeQ7Dld12mX0Wde/1RO8TmJ1cMbn/qj+2KRfj0173HSq9tFqT7dBw8fc12cjTHAl+lrRlEZZ1ciYh7nuUUlRbJNl/+svL/SZYVE7hO1eM9MFJdLzXszaeUEsBM+QA1l4M0WFK+XWYk0e7WHAIRhrMf8nOVOTuuO5rUK0IFoSpbJVNduOnM/nl7tKSK82+crXIYckyD2BsHl8j0fCIzECXhBA8+uACMNqydtx6MfmqaJFERShL+D/Qos2i7ph72ZVpuQUj43O+6ixj9PCL+36WWHa3ctwRdVm7Z4T0DhqNbt7cNMg/i4bm4jyG7+HBE0FkI7Gfgq9URWdr4Pk458p5+7iBGflI8xwj6Pa1/zej1lYZP/Wuh3+P+BI9TQSKec+TuUDTtWKHJdSfrk/wylJmNYf96KrgV5r92jRG74bo9EF9xEkItn6SnCBbFzkmXmk7xGetaVk9cPNCAwilCE3auRH8=
sealed: iixKpZc0ksCtMLQZ5Knbi0pLk0P2P2vk5hebW6l+ZVIGYXPrSz5g7O/zEdnj1+1sbiLOSiEEGraEVFeg/JvidS8QRrlDrvIdc/tuUstFSiRAtgzJG32SO86o7N4r69Cb+D079Owsig==
proofs: AAAHwApPQmYU1a6OP1I8JuKLPcChSW9Qhe9qfG2bGA8UXf+FB8EsuSnDaJ233LFoHfHVpZzsetoKRL3vJU+W0lVRTu4Dugu2xyY4O87SE4a93FwiRu5LoggUztdjalQffoKTcgXEIwsp4Ab8vxtA+teSppiYafTeXrBvIUThNDE5Dy+PD3rXOJyQe58VSYvYY2eOw6SwDJb6Kj3+ugJiwbm/3L0D5xP8dbR8koFxrdRqHuCMz6U0FwVlM8edTP//CRgO+w0nxcZoxkD3Asbkmp5rFd8uVqkHC4xF5Ua5iYreb51RCrKhoRTOq5tg1mG+DNzDicejP95fiM28JVdi5+B+Q6YKMs1gebZaOa0ahCOW8h86J0t6B+DqnNtbKPY4QdupggZ6o8v8Rsj7sS0zo0d8SNAbEm8SWjZ70spXUC3zbdJ9CLgVRxs6cOgDzJinfKyY9C5tzBTnaI0XeWv07ajs7SsHNMGLobV8CASIy2nUEjdhTdGU9/5maVfyxHbaggZZ4Auyw3JQTAGu/qr7zJ2mCnBlY//FVBCkfHhRnoJ+6yE/DB0E+yfAOsqk65MnFO5HUSMMpE/1+1p+6Q98Qoa3igULwZ4YYJEieCyZCt9R/NZd3sEYT3fduFnUi8LBa488sAVfWabOOC0kILfJNP7R5rQ7UBYFx2GaddMQM+7jSXDTDEhbx3XUTDoJgharCZpAqnnNXoxaVV3E5j5y6kT1l6gGQksIzNuSCM7to/yNCG6zgbQ0l7gN2B8y8pYWwAQ7eAP3SU21pb0mXDyhZsJnz3gALLgblBlrY2ZX4XO+w/csDnU0jPOMJa5hAskfBELA+k0jlO9QX4AgrQs0NUp58MgKixTisFxG9aBCVUTprfMHyzRCE10Hpg/fgoGxI9uhpgkDPV9if8N636FdeTU03K9Wn/s/ojuV+gVAKm0LgSl4ArIkY2Fu2kWJhf4jZjeLsnw0tLiFPfR9J0OXjwpAy6MIzPWLI/pi97RAvoGjNVPNxLn6FW0JMIi5HkJCS9MglA4oG7f7Q/BL41fa1ZXvcfFvrUTelvIyJYarSwZIFvFBCa+11SSWnQefChXhynh7VKoVMR9UkCyDVVDG2h0dN/8I9jzR8g6X//YB50BfvAoLeGxnIMaioUlyA0TJwPONrw4l2Un/hC9L8Jibxi9aI8y+xahm+GpAbEmShkQS34rrDIF3NdPG2eUHRdogy73/LgMMoxsBK1No41MDOML8a5QIC06qIx/pfyru3KPt6Iz7hKA0EXDIsvoYtKqx+y6GagQUp0yebXWoMlOKrKjSR2yJoeyzWz0wN5gWJDC2BK9hAv9VqDPM9VgDFPYvSSoqK4KY0ftLHxFY6Bza43NIQTIDF+9NSV1jJohFE/eUDjEYpO5fG9kUSMhpPVvWA9eFDAFC//o6m7XbrKlkciHt1sTZnmShfd9bvn74atCP/0QtB9TucIW6qdedzeg1mN2loqjao85xsde+v3GviwMpM7sNP7RUG3lmgremJ695kH5P/COuxBm7RuHU3C0ftRBTDA2ohGzIuZVQSKu0BkuLc09TEgzOXLplACYMhlfjShZAA1TrglLWxcvCrXBTS7NzJzW59wi/Lkv/gwtKESvH6CkLb7df8oTZD2+uB3xmE7K+2jhg0kvg5+VkaFdBWlI5bgGlij199Ar/tWGinw3shfbmzHbadAkQuKrA/wgNAWsGDmSExueKz974s82UJvXnkq6nzOJzx+Y6kAAfsvgDvkQHw9esbnfIJDRjSqr0DXWIzNkYBMIunBMqKac5WB9gsQHTWdobsftuTg+B9gnn9W+UyJjhevcN+R/UpTOyVnDZBdR8OKAL8EU2Wu++LvP/HHo3FP0OMh+41UBXJn2lTP4FrWR/J5HFjgbscD7evbf1g5y+YF9PxVpR6wFcgbGEcAx8EPzJMn6CkiPCD9Xp1T1/9luagmj06qfRaVA7kRuVDi/Vxf5TyBBJcGprVdywGyNrqpoDytGU7M9tUBewv3cK0FnIEN6DhPhNm3+Ra8vnR3pbB14MAHUP3MWbC9PC4QWg65251lhMEWq3r08SHnjb/1taXtd1pEiWePdw2RcsCa8lzw/oFdkzqhXKJmQ1XILuAt7myocKZbDD6ha/5IUHetd96KDhSx1Dq+/KxlJsr+7bC2mp6QlKu9Cp65wt+QbvvIow2qjKE4tasYuBjLj5R5hsDU49hGP/RS3oLdBNCK23AzaSiEcl1l4AGAUNQ9TtSWzY4dKkAZyOhJMu/ncAoox3v8Sqz+pOqPqR0YMSABAazAWzmhlqFlu3Dj0MAQcGEZdaBZgyNz70K6/cuSQsAqsuDMj9BhNbwPtdNQo8ARNQ30MEYSitLiShrTj/havEiCKUBVQl1MmmQhYbRKQGlpN2WIDE6zMyehSkMpbGdw6+C/iwW1ia6AmMQ6EOvAhRVqZAxcfigl60PJb4CyJEzIl4J0UxeWjJpq/aTV2uBWi1yBxkS8gF9U3CvMWZ6ZNcVrHkJlo3EplXD1JP7VQO1PfsSvzogYliLonVdT8XRoJ5sktvL7Wj2UtBtaCL5g2CTAI8OPpp9n4cF+dUCWMYXva2KPQjUA5uLpsieLTIDAz5PjkaFRSjnEpcmHPtorlYaOotlbBpCS06MzctlD0=
sig: lsuXNG0YR/SZEHj2+NXDaxOszXQZidmpd/L/DEiepf6UZJHjd8/5yZ5uW1lT9gDCPXCzf5WF1cHlLqy0aGDECw==
---
entry: 9
seat: insurgent
do: deal
prev: SzKpIUpmHcVYkxaGyKGp/I9YBl5Wz5LS2x4JxW0RE5o=
cut: eqzSqjm15wyvNP0aWS+ff0cXTyyeev2/Hiwo2AHYhFg=
sig: 6tqO+8/FS8ZhoMIkz3Mxz+1XhL4JrwSqLzdvd3kAy2IP9lpyyz4JfP/uVrnkxGJOgCJ0nzUT9L4CuRZwL6TiCg==
---
entry: 10
seat: insurgent
do: mulligan t177=sunni t195=sunni t196=shia t201=sunni
prev: fa2OnDhAecfkAQdMLZFa29yX6Byml4RZM7mi69cHC8s=
proofs: AAAAIM95RszvRp0ITJGggngCzzxz57ZNMQeo72B6sJtyjf8KAAAAIPXEpJiCJBE7ySg3T+ofP31tnWzKewzzDQoMR7sDPBQOAAAAIJaPfh/ddxOAU9sGRh2h0iwVAuW1xOH1NpxGE9E51fgDAAAAICaP+F/i+qhEGexh35nAZ1uPKXEP8FZEUx54SjG4WfgD
sig: 9eYk8EM2fN9VCpQ1BCm1YdHDSGZY3X7Lp0FpDLcRa14p58qZHOwN31dysxk/Lr9pSz5cJJNHZselvnFlQbg7Aw==
---
entry: 11
seat: soviet
do: deal
prev: jQ997KFthX0wXeKs/DJoay0XHzLYLh5D4T7Bx9rQ3nQ=
cut: omYe/nJOq7Flzp6dBtrWeOjcXlPNXSaqqaQiQ2PCm78=
sig: zJZXIjmf726TMgNwOfogVRd9JarxLjlQTc7PIM9Wu7AiMtQUAwH/5Ch0M17J2CbkmgOMhWsPJ2ZKbGRE2/wtCQ==
---
entry: 12
seat: soviet
do: mulligan
prev: 8/49PPfTBgUK1V8JL3IRhDMFa/2kBvwfzp2p+9VCfso=
sig: fER21WjiU5rA8h5dSNBm3M/rGcRWI4Mg7HekfJNSsmtzb6igCu7IzmaCREZDLHb7h4XCkGhi1WC8YyXb9onSDw==
---
entry: 13
seat: soviet
do: restricted discard t259=infantry
prev: xupAllpZdk7onZ5dzuBXX5RwQPYmElN2We5O3YXPpno=
proofs: AAAAIKBslGYmpSnPBbDLlt9b/MZF+DGOXfIR5mSgdZFJHD0C
sig: UXbrLSkuIyu5iC2spvBwqNVr7VeIKsL3myXC1Tn6HXQ64naPosEp0/i3bcqmgzXlbK3TUnowCPLRwZmUzZwVBA==
---
entry: 14
seat: soviet
do: move t228 t229 along dushanbe kunduz salang kabul
prev: gLdy0d+zm8KPU4lttQNpt7VugZ8437UX4dEHijIIGGs=
sig: fTN9s0iqi9e679ewQL9c/FC67/e5YEWpjBDr+y1F+xG02ia8NZHepqovcLUWTqSG2DouBtiHiTZ8oIwkXcSQAg==
---
entry: 15
seat: soviet
do: move t221 t226 along termez mazar salang kabul ghazni
prev: NDcfeqCAGTibzxsor1F7edmc28b0V2dp2jwx9Ym5+7I=
sig: Owktzz3vYu6mdHZAWoFAjElNJm+YPufN+ChJ0lUq1s5G2BFzNZbtUy+WjVIbm8zqJtpp8qNMGF5cs6GvVcZ5Ag==
---
entry: 16
seat: soviet
do: move t220 t224 along turkestan dushanbe kunduz
prev: LQaRnd7DBsrrQAdcYO8HFEBeiuVPX4siAFFvGc2GYYA=
sig: 6Req9w0z2weUE8qmeQPMImOAamLA/OiTbmHFBCFsHFcqYajCNPXYn7ugPqN2Ek4kUTGnUpz3pR4o096tiKGXBA==
---
entry: 17
seat: soviet
do: move t223 along termez mazar
prev: 143MmAb8P3/RL1MkURAjet9MlN1gynCBthmv0XA0U1w=
sig: Sl04JpOQnMhoEUHm0TzLf2uv2njCdNtDF6Ecq1NOeSbZy+E+tZE9FmFMQA/uvBVTnZ102kFGDKO+uaFxkKGSCQ==
---
entry: 18
seat: soviet
do: move t230 along turkestan kushka herat shindand farah
prev: dmz30Rs2Lkh+hQ3yjiR5/dCVz8PlnrAX9sc0TDdHTuU=
sig: k1oi7XqabjK+E7lJo0RKnKfbI2UlIhVZwVcYv0VtNkp6yM9W6naanwO/4R2U5xU3TdKr9s0S2Tt325FmnlELCQ==
---
entry: 19
seat: soviet
do: move t225 along dushanbe turkestan kushka herat shindand
prev: gQyCyFliGnM17DB/3Bq4Xu/V4tnS9gkWjNRzSLkMzfM=
sig: eu1HVBpVJA60SPLcc+9pa0hfyuq7nG+3cvgthkS75fCqc9dui3knLZY3+XfW8Uz5Eam7y2R/VpUvgeoBSsSMCA==
---
entry: 20
seat: soviet
do: end
prev: xrHdotuPUUpDcRPTALsfIL7zkT8FFTbHrO+pPGJgEu0=
tokens: Uuz5kSDCwIr0pQ2EiS0LiMlpgOx/TLNcQ24Xs+1tvB2+8QUBcCJCsocMTJNr9+Ffw86jYBd6+8r728oQ2OCBWjxSNx5DazusfPV/75AzZRwDj/+c7XdRckq6a/M06dNZ
sealed: y1nSkSsoURhcEVHADNU4o4WymW4rpwsNFULSgiiwB+p82Sekju9cNEcr1B716Ow7mjlHUNIL2Xrc5ybw17Lz3jZy/CcOlR3sbuQl
proofs: AAAAwArEC0WSpXIShR6tn48iIkwwiRGrE1hlIJ8kssMr6hlMAeVqUFiGmMk432c+bjwD++rjQVQh112betNgNKWH9N0LdpUCWPQHRmsKEbHRlsPcORvOKgIlHN5hsRYyDgSWlA18kjAzdsVjBe9zwbVN6bZohOy5zMakY2Q7ze21SojcD36jEvufcaJ5TYhC8hYyK7ExJwQkiFfQH8Dtl6z01csN2r5e6uq+n+cXDZZ3dExqPds+wlZXiMRgX9XlwAt7lA==
sig: 8AnDD1iJn/WBxXqqOCEOGYYDKdMJNqTjZSZQO1DtKOg9Y4DOWKm95zhVRQefCMV15GHMHyp7t4sV3+WGYxiXDQ==
---
entry: 21
seat: insurgent
do: deal
prev: zQks0oxlQAydE1DegEKBdQBOq4gIDt7z3OI/rtsrCpA=
cut: rBZMvU23XB6Dri+lTVBpXQnXpnQAVX0wbmqmwigecCI=
tokens: 3qD8u70BV3xStwO33VpftYp8vUxAv6u5LTw4HLbf30SKALvKMXvsG5c7d2dRADQEK/puRGX/DeFpMZo9jDOIbyi60tJyTe7pVpTFMVjqSGnm8jcWQFbSU09QIU+qdCE5WsRuBmngI7lC75ukWbYEKzeh+3+5ORm+bVZR9KqPwAi6hLQpa9c7hcO8Te83reHULIHSeDl/58dCd0HX+0kGfZitXADJ+pC8uSw8CyVdbtNZl5dY8dJF8uiVvcNG4Z15
sealed: +veTP4xvyvzHFdG070D8V0+atbCvaEOvtG89/nJANjY9EBWtvbub9TjHh7dNByp92ALzzKBxQS8Uu/u9ZSlybdCsUBqOfCWwh6hCX9EO
proofs: AAABgAb54xyPfMtfDYuYGCqIfSlKCcfFxJUKi2rfyfuJWp9/A27/dCnGmcmwJwLVyC8HAZ3VLwmvQt2oaK7BtdpMjJ4GpkPBeYLcksyfaxTTH4zPxtCQqi3tK7C74nchREFS4gpYKrd1jSyHca6edaElhi5V9cVaJBGplWCFhhtsoG7dCnB0LKY3aYRwwogBl2qnRtP4h9BPLwEtMG0A8Snw36gAL/viId5PWm8TU+sPaiaLZwXXPPuFVGL9nI7979QREghFScSXqu5AFBRNkPHrw6DZ7UA88fJ6puTSb7M8d/A9BNtr6LSGo6jLs9NmFMhvH1Zce/MYv+Dey8/z6vakhTEAgBinNOZWdWvZVZ1Hzu9fNaoRnc7eE0tBtL2iBsv8BAuKRXXswWWB+QZJKIj8eEJqmDOmd0v6GWfMrJNrD/URAJza0uqnNOD9Uu0qFGkc9F1UTNT61qiYEQPqp14hCi4EvkddK/iqhRO3fL48Xn7tgPOZEU1EnIk8uWnUU3FNKA==
sig: wVSWZXIr8vMk+ZjRBlI2G8KRreNA88cp2qiRQLpMrIFgenkMmfoMoxUOcHFpD/WdDT2OdXiWThHKb9JdU2u8DA==
---
entry: 22
seat: insurgent
do: resupply discard t265=defectors t266=sunni t269=lashkar
prev: fZmyEky7ae8F2aMRRJhia3r4HN9g90KT2vz7Bp9MkKU=
tokens: 7rew/4k7+2/6hRfqtJXhY6MqsVFt87759gq2YjMk7EEy0JRhzTIfVAFN4W9O8rvkAOPshO6XA3Du47jltkojMG4gCnFeeGsCSBhSodDHtCXwKPgR4kYJyKK82s4mIeY6YHiEsvyyoYGoS8FMSajEYWPjnjfgZnZhBw+FJSRq3lL2EPDVxZCalZL9juWpxQaAcvf3EeCtCeOnLOXLpPBfeBL/W8r6xEzrZZ24MJox4S2SkE/d4v58/OvAqUg3qaE/pl/on4x2lLJtJcRaYDtPKboVhYoxb9CzxPrNacBydRlEUPgKY2+uLgbIU2d1K28XobSzQ6yUMysYZScLvIVkc+qpgEjflN1s6IF1cxYJZTUSEhp+krO2aCa4mjnXIeEATndk8QxSS0AgDRGLOP6IAKrlce39YI0wdNbt+UCbU2SCY776mWql338Fl4PR5cqlsuKs8Iy4IWxKupWESpVNZvCspW+NPXtsyn0v8BCBiUVYuEjEkj4gOGo7sowqMuIc8omNzfXm7IsI7kOPhGSSPwfDcJCelzyed18j/6TSGiUkQb0Y+DF4IKSnTIkTbR3xjMNqeWUW1JohhTWdxhNeOvywf1+t1jCom6ErBVBrABIFnay7alYRkP1QY5LBCPAO
sealed: WG8fSpboYHVDExGklXv4lTRgqAPSCJclanU+Ss6f2fWbWqJNk0rV3HCS00gRKqvqYr+EsrQ0bP9NF5p6+COCoKgdn9N/865b38GOcPfXlieeQTLabcU9
proofs: AAAAID4u+AWKBlIXD0lu9FhqSsRTc9FWMUb2bjeEfeEfnIYBAAAAIF2AEF4kL+QfdeVikelJ6n8Zo2krNQ2/DPyGZWkDlWEDAAAAIOnuWjT8hh5BxY19Qw7hYYfWJemHTom1SmxB0qvoRQ0OAAADwAAckgTOLlu0JHS08JwlYd87D3jcVlE4bx5T4Wj5ClkXBMsw1+1G9kWRzALt2d8sO5cLxYEE4b8MOg4NmA04YdYFYpC0nLjw45d3rS4W6D93Jza1dRW7DPDmXuAAV6bViAususVhy+JvxQ4P2M10WphS2Eyqd+1eJFPhursrgdp2BWBDdN5VWdQtzesGcBjIlKH9FCvLkCGIoWF/UVBWXlwFu7hcKJad9440aL8SzRDe2elqqv1YX1Lay2Iy65EZ9AWsPKCDcRWe6HmF7P3NcKqtCeYZIjhAX2vJqiXb9fZVBPPNk75S5sZ5fjsQTmbeYEVZsOvm31CPnFBxwq9CAAgCyvnCk7CYkec0FSjwB8thb6EfzQmhig16SzwfMtzskQa1WhiCZljdLJGpZ12wKSa7A27ej2dJ3Ci0S/laRK3JCEXL2v6FvQ8fQJCwiOT2gmOxzEDaEDKTBxwEHypRydgH+7KmcN1uCDPqzN/+VvE8oELZvTx03gUEvk0rXdZ22gwPBHD2vgqYcHEdmM/XOsdgFtuNseoFwsuvUux0mOY3AI45gTICAs1Tn5yN/ESczKnskeNq8jL27ERRmHcdGKYMUHvjcn7q8J6QXlf4InhxxiRL2d+V/Hooeu0uVhJ5yAe3IEaiJPH6jeNcFs+Fp2oTHqNAischmshfcO0ZLIslD+1u63SPDImJ6RXy4qfR6nATFq8F0lHoKA/cq0B8GxcJYGDdJaUafT4YShLIXPkd2uKa9AFxi5GcZC6+cYQCCA+K8Lssj5+K6byLD7QjGcNBG1X5Z/5x1f69GDJkSHm7DgO1KlR+h1K4GQX0ZoYBvFc0R62oSsLoEdCVNuUopCgFnIDHmRZ4lOTLY3yNlEtnIadgAht07l7zTIhgEtdouwxAKhpHrONmpYB2IDJdC1Eii+2wn0HxGsvoL36znfN5CupFmhPsPka/j6sMC624Pp6fhaVkLWSuwgWiOxvhatgLESpmJQNQ61xZWi/rYyOKg8pJ21nx9XvrJs7Hhaln5Q2bAXDgMbmvt9iBNoM93jg1yMlgcbXI5W1E4vVGL0J+CyCg/O44p2+yHEmIZ2Kbsip1jYRoJNLA6hwff6p+MPUFwFPgwamaM/7/rdSuzM6hb8FWD+K6qXTptDq3lXRYYApb/tqa9U13ZqLGiY/Jt+5hsKyCkjs0r9EvM/RFJkJ7CG5ghQg7cOAsAaMP0bmNAzf+cg95RESaaDSiTwzIr5oKaYh1W/9Gb/SsYLqt8zk1eaatKtolYtKJgfPj4Nfj3w==
sig: +kpGJAjLuHD9sbip+mozWkasMWRKJpn9YfX3BXpVXP/Yb5O9oXR1ALbl2Zc2HgQBiO7R5V86OfAyyyqZdbebCw==
---
entry: 23
seat: insurgent
do: buy t271 in jalalabad
prev: +q5oZsPWyD4c1XIwzpriXZKhhOkO2fiUdRKLvBWLBEg=
sig: 4Y9xyJ/DcPzFYHuGtOrnnS73HKyHzYMDA8AHk6zvz1uyfp5CCg5IizJMpyImk6Vg+LTJVdNscNriYzTvcvb9DA==
---
entry: 24
seat: insurgent
do: buy t278 in bamyan
prev: 2nXckQqkO07o8ow5IhDk5L4cKtYVZeTX4s/tpH9gLKk=
sig: fKxRBJcGjRSa1REZW46OvcP1WVytTRv+fqHX4qDbwK1FahYIFtivDXGdJFMfjkNM8bNNeUtnVpv+j7B18tXNDA==
---
entry: 25
seat: insurgent
do: buy t282 in tarinkot
prev: XXUvHhS4cIlaRlU07CobitcxgK5d7DyKtH9F0CJYfFg=
sig: QOEhCeJ8IleyedPwbU0+FJw84kKjuO7br4lyo/kiUFimPlzzAotaFnm6Qh+yVCrdsUwq4lGKLILQS30T2EFgBQ==
---
entry: 26
seat: insurgent
do: buy t276 in maymana
prev: uqg2wHaQcamopP9imD4P6CQLM/B2AEE2akrNbT/Ic/c=
sig: 4u5MMPDE/SR3ybNoj8OeWG5ybN2jauW7ubMOYjhhwIFf2DSNOgAWpkep6UMo1a3hW6YZ1TBbDBwH64jafe2KAQ==
---
entry: 27
seat: insurgent
do: buy t272 in fayzabad
prev: WHy2fhe9gEka38rbKcQ0iuUJzuubncG5r/xkLlukSek=
sig: R3pNAQ1t3fWfKRYPZZjKVzDfUMNampqNBiERnTQttzWrWPOxFr4d6IyQByynLvI0yefHBbRPcuFRzbrIdNlcDg==
---
entry: 28
seat: insurgent
do: buy t279 in gardez
prev: bw8N8E194SW6pXp4oiG3wi6iAbwE17PiV+Qk2iyQzxE=
sig: ZD3ukGtYfaaUVRUvCwbTq4l4WQTkCzRS7XCbPmO1SF4Az3qUHMl+GeguRrXx6Z5M/W7nFt01Ud8draVWfqqTAw==
---
entry: 29
seat: insurgent
do: end
prev: ILcsN3KWJK52v/DWDgXgVXQ+cw3LQG+HDQJUKbOk5CM=
tokens: qCzUNUjbpWLLcMvUOEz3llXzP2CMW3sNfPcG8K8XBBFO0rSZ9JW2S2Vu+1pPTCL6UOPgvBfJ9Sy8KGQEwEJ1aPDsnkh4taGrFPx/B4WRHOkmMk6JQdZMYpV3DFxuNjVzgDgIyS2CLJrzuvGEyfTkp3FZHP5Cgbqtlog1W2uqyAw=
sealed: uozMN2Y3RA7OeJxC7Te5pLX+L0NtFWclPnn3pHrkP7zTl15h02BlkfiXhyfoNK/ypXCp4bT7d7rftbollv+LWW7dAElAWyyk9Oqqrg==
proofs: AAADQAZQHyvwXsd58CrP7E63vwGjBLV4a+VsFHMYzBNjabEaC1LI6ZDCvz0pTSiuvaWraiNdHMObXG1KiW0waqV+n54Nenk+8DgjpsEsXe+lq2hdSW61Qyf/KZHsOXbm9FHIcwNCip/xlNn+Wf6jLG3nHofjeRlau284ZFKrcWUDO/gCATX4n/+9Av5VtOn3dBHFeeo56VHDciXY8hZ5cisBrZQNHA4mTPU+2PZb2SXLpQfndeykiCn+8m48pB21T3xFSgbsiCB+BPyHmWNajGW3wWeTH34xQNDMjROK8WzFZnqcCuGWOoVvg4pwmuH4B3z8xJYkW2BcE4Hixv1iDM41oLQC3Q5GBII1E5yeqbmGNX/VA4KaU6KqaMzru5eYmP8jog1+Gq/lpcm3K4NAMo+vOYMjYU4USJgITmsAuBRC1oYoCMXcOe8xt0RT6us1+V8VcN8IOstJgEE7RukWh0/aMSEIuKnBEr9rYdAxyYM0n/bLfkCbZwiZPrNuth75lTkQEQbY9FBklxJo2xuFv4h1nBPOU0agWlWzm2ZoRWG2onCHCIZBKUPD7az4mMRt4sPJlsouWt/SEbxoX7KgLlFqlcQAQ4wLa8Sd0kfyGWIWXTTY3ZazjzndEc0MhPJFtSKnEwisVeANXq2gImFGGDYzZH+lebHXZmoYqhFY0F1D7vFXARfjLWZZFxyRdThIqLcAD8FGXAVavivs3nDRM/FnnbgP2qm+OretkBMkcoQjAGlHoGn5ZVf11EcC0IC9Fj3t4gcg19v36coUnrs23jl6fUn+sFvDjCKpq+peH2nlUh/GD4O4wyVfVr41CWlS/IPD4qGA4Bzt8rXX1HW4p7gFCjABe5pPqN24/UzeiYOpZnMk5oKlxwstynBJRx9V6hV8Vw1tPFS6SmFDI4SITqNVDahVIDNKqo0LMzkaaz+DIMsGBFzVcua4gGfRm0q6DLyfDzCC5IemoHt5cqBOz70hlu8FY6h9ButZmUDm4U78IVEDVjvpKw4MteGgqBlu3kUZnQLwVZUMGti5n2WWcyuPFgyBsMcWy1nkWgf0jRnXraRRBxArhj3Oe9uoz9R0dWfPf6OHLwA/sHgxXi518rX8jEAAAACAD7RC4V8G4VGRLzag11qjp18cDOX1F8EnZ0NEluqsio8Ownnwpt4PwYALqs5YsGgz+fmBVfML9JFUiSjCs9FusABr4VuCjMVIFUmwb/svtGuQ9/mNe7Ey9bvvXQEtSI5dCn89YiJJPIvOPjHSxZnrxGqPotphSihHHINphUqJ654AAACAAWzbQGNRZlV7QvIjyyyZwP3vcN6/hQFSywWs5Nmqu6UF3zwihQL2iXp2hJV/ACe+UgKUmE3x4emcgJuZtEuN1AfwoSpUGbfbU+5tJ5HCNl5HO7Oms98yTlAGG6uLRbk7BW3RZbVBH0T2Wi7eOSaqxZjAF4UKdITqfkMds7lHlLo=
sig: 5qBv3pYPHHU/Q6H+WB2nNS1XQxQRL+Vz+YjQzAalCTDCvSWljbeVsu1C51ojLjP0CReTwx+Yf/DXkEppVpZuCw==
---
entry: 30
seat: soviet
do: deal
prev: 07UNxjnpqfBCmGLDemtbZjs/2Zd7ettEaR1eK8JBHG4=
cut: tRBpbRLzx3OJD2bxF/iHdLBV5bCJsZ8wsBCHD80ngGU=
sig: hxCpr09kQZ4WOr9UiTv4aaYoCYjryAM/b/YsC530PHS25h8o40w3IyvzFwTKrowDTqqpGpcp/MXjgGBrubEkDQ==
---
entry: 31
seat: soviet
do: resupply discard t235=infantry t241=infantry t251=draf
prev: JsyeZeunyMJHvTThngOgw3G4QKoDvenLN03vIIt6JMw=
tokens: 1DkPnx+ZNDEQd59tHwww4qVOORwCHN8w11uEd5YWahv6OyoOS74TeNd2uPTshiy/1AAW0W+IIZZz9GEYwvMhHFQ98KQ3gNBcL74zRceDjutfA4kiSMQI8ky63gtWZFoqhLsycU73YrYneyoVYwScJF5kM1fe84jhNXgFRlpjolB4DLOjAaWKt/qAHZHkFEnAmyLkl0r61DStWXZA92hPLOjycq54bL/GLvXRUos19kLrmydYwAxffRUQ405dmDlDbkR/3p/5BEBOFJeuh/64ikr4Of9aMQZYdKBq78s2vgicgA2pHBDdyYF6krjBL/4aHgCtNlZ9kX6bM86MAyUKA75mD1d/LLgPPcGbEM7ynFtNhxrH8wX1EDbfyK8d89wbBLFwdywjU/fK7k3SW2LhAw4SW9eGvMhHso7maLLMCSk=
sealed: yHtEONr0dCCPOKVb/YMSMTvvXuXGH+C0szHWvOlz9PWvtfQxQgIOwEgLw6P2oR8KTPMUn137Frj5xjAGUWSL4tf4cE6uStIJwohOlQPXKi5AEw==
proofs: AAAAIK6/u02lp7EOMQzOLmsoMS8gDwGJSGm0t3s31GWrlCoAAAAAICG2iUlOrFY5+ivHF3ijmbW7IVnTAM/cQ7uk3/7jklwHAAAAIB0XNOycBboKnxU1afh7JBOUzJdHKqsi6B1vV5aJ/9cHAAACgAiIcKI0/jikcpJK8lXTlIquhWMPfd/0AzRi+3cV03GyAVKHiSUitbZCEtViywpkrexL4Rrz/+IDmriwqatr4t8CNmRfqKVNcDUEIiKFSYW80L97WjU1DqNqWrXjLEpkYw6RiOAxVOL2Pt5KjqP4DwQ5uRQMSKkIl/t9x/71BsOWBXL1ETOHFVRHoBhqzuNA1534P9yPpc06ScgBAbE3ajoLlgEqV7zrqKFy27mt8WKAVvY9fFvZL8naWaL/rO1powzWdq91S9HvJl2M/A2Q6qLwCnIlNj9MeXtGNqhiZsUSAkzVNTSkgn+OSFjsKPNqV8AJhc6RHFS386kIPP6Uq7cKrE6cP1wFAr06xFtSg3qJOhAlwzKx8py7qaktACf96AoSLXjWp0xqOW9Ob48UQPEGWpeOA+z1Tf9Fp1LXtaC+CByYilhxPiEUUgjQx51oNmZu07O2t/CoHwIEH1rh0hkCn/SDPD3mo1VhQ4Qp6DwdwejhZOCxvkuMPS3U+DYXFwPLHEBweGb0YlOKZecCL6vYSIerSPMyorLOql3VRsIRCo2St3ehu3MFacn85nk9gg1z4ZLduGPUq43W2cyl7hMA8jtPZQqf6srIzcIJ4Wbdz5H0YTzMQ4FES84JwiHFBAo2Nm958hdBqnlm2Br/ZFwZNshulSkipINjmfEcXdLDDi/fhXe2Ar8ewc5d01X/BxMskTUKmrUiPJlp7vfPtQUB7sIgqrvs+vgtU78iPfkYs07YC5hjp98Vuc5dvFEeVgN+Khnt0orxRYf/3mCzU3mjxOsfoMPnIIdYdtdHjXrtBk2WgNysp3JGFPyZOuIOIxRQl7vcEaNYpMZ/Sr5YtXs=
sig: eSQP/MbeugqVxZ15SmDUshUgD4GnrLXfhlT/uEfThPYaXzGH12zd3G7STJIAyrVT/U+mpZLg8kij47OltgFqBQ==
---
entry: 32
seat: soviet
do: buy t291 in herat
prev: GWUTBGWnpw//gPZR1FA3uNNdP47A9QF9w9RjfO9GyUM=
sig: zfsQJHkcbdYUZLrktWuGgGAIDFRkozJzUBtt4A90JQfJr+y2vRy4ml0Xqkm9A2vMVT7UnNuL5VkTY9lEQW4JDA==
---
entry: 33
seat: soviet
do: buy t290 in kandahar
prev: 9PgMOLAEJyX9HzYY2IKwLt5sHHsRLDTu5D+xIi60Zzo=
sig: VoOU89dYNmnqIDO2IkCP72inLsu3AUhX7608x4Lbv+deJzLbhtfiJ2VD7T+ZdN6rcz47l5tD2EoQ/cRWxjvmCA==
---
entry: 34
seat: soviet
do: end
prev: wdKCmA/T/YyqGNCtRsgn45Hsz1Xe6aBKMCF2EBIBDFc=
tokens: yuZ/LR2o+3EUOkKTK7ZNCmg706vYKBUCVSEy9Ni4Iyge2A4k417ZmzH/hQB/Nah7XY8buaqjLLDVpHAudY1VVIxjYwB90/axuzLUetM7O2h3QYZlIXeKhIx4G3GeKxEZiAQwzld4yZdPVNSXxQJvM3fnymS/b8CM6o3B9HDqgzU=
sealed: ag2K+guydeB1ays+JN4rV9ouzvRGTBG2EJgiE9vTq750CKFGzgVITQRJQkbeH93RHWyMRGwALU/IBk3uSZh48SrqosY1JBz8uXlN6w==
proofs: AAAAgAqUYKpBtggsWN6igutJzNGqYD8r0H2CoK1YqZvUZLbsDi2fl7wg+T3ga3rJEgZkWnU6wx8M3XREZCHSIgUWcUkAlTAO7Y9cfu+in6LjnJip7L1hH/Tg1GvQtQ8FqKewIQqp2SQ3FH26uhKYar9LEGz0MioXNDUGwDLO3I4A/aHHAAAAgADrooqh+GtyR/qNHg11GrryCaymAxlfl8ahflTNoIuiD9Na0rNWGNSJ2YonBtRvjl279lAf0E1G80TRW4h/6UMLVODmvrp8mickB2qT5e1McRkvrnIA5zICfrZ2DbNybQteNy3UPCBs42NB9UxvHTaxdwn2HT3jASQZ05ONJy4D
sig: WVTcbGk1FOEVX0Y0SjPnnIeaPwPiVsorl0JA84FNaS/R9avUnqk+DpHRQzAxW7KxSsNFoq7QtdBTQM0QRFTgAA==
---
entry: 35
seat: insurgent
do: deal
prev: zjWNhUMZt1GGB/38hBxEC6HhqFAlHsCgHGDUjasWmos=
cut: HL7NCkb9LsrCqypdwolXIShOu9ziswzSv+5ijlfkZh0=
tokens: 9IM3TE4gY0FSjiga/ADjXGl93MJTIXbTFM81litTq1X+xbpLYBRBX0OC3BUv5JeoD1sqSPBIhPO61mdnIuFMYGZZzCCgYKN/l6gZ+3SwIlNax+4QZ5ItVtfycefRKR9bxDEQuQ4LrOCQXwwmjYeoz4/luVHN32i08v5XBiCoiD/M2mQpeufJnidu42KKOcnAUCoQHsHP58lSzkXXFAwvfpjt3i95PFXta//CkByTv6NFIWimBEPFM7eO0XIxdds/ErgxF2fwb+81ZyvlrA8WM9pK6OD4/S2dCMVjqVKraEtsQPvbJoEhJktiyITymnw4WU1f0RNvwlPHrLe6UyI9QQ==
sealed: O1/gRSoQh67tUKceG4DKEY5ZNk7OIsum/5pknK/zv97Ix3x3r3Qjeh52YgZ29OU1t3waWfK38gavdVN/X7epJyJvRqjGG80iH2Yqg0E/WEE=
proofs: AAACAACdr4FUnMnt1xEcWLKtzOnmJegcIM3ZtqZumoaavx4qAxZx1JESx4PyeCCvhVAoMPDreMHOF5pXRSUmCNG7yqIMMd4YP/68iiO9WWx04kcWg9YWboZ4XysyqPsEEKUhQglOUrKBgUvgvV3q1ufCpFZfPdNgnt7wqv5CrgylS5hQC6Ckp94k3f3nXRClPOfRgzMI+BK4OmyUi2VBbd7uQI4Dq6yWnmPqlROkzekroxGK93alngXm6x3Dxjo/eKEw1gVDJQ6vVzV7qq4OGFI0KDHr/3PpDFkq2IJeRV8U1ptQDzUdEWt3zFdkcM/lkc/NqU5AVJyXeG7N8pPIdtV3d6AE7N2k4tkepQC0X0Csxcw2JVAM9/HPWvOz9sAz7jfwmAkjXXi6rtisKabuQwqeydV4wxpIe8o9Cc1Lq9KUXgM5BVKGVUm6zJ5xpLL07qFNo2Y5cIPxGyDpwUPPqZN3wNoNlh3Y/o99ycU+Re9IvJF5m2TZB+XhFWnIdYoaos0hAQljUic0eiNIVfzw/mgHqWQIgmJjvIY0EX9mnafXaox+C2WMDh6L+I7PD+6A4LMfcR0fEPlIJBmrM+48+yOlGLUKATbQmszCNSD6Cmd2KBCys6125Ar7Ww/UPJ6OHCDfnAh+RTjKH1HV5ANuyqwmzzcUUqmR+aFiXcvptVBF9tCK
sig: S8HJxFC3oOkILOvFTAf6DwbUwTT9wF6rXlLuq5ZBq1fuRQH4aEEMP5g4tb1czG5Hvdlh2gv23cRl0yqHo5Z6Bw==
---
entry: 36
seat: insurgent
do: discard t308=shia
prev: d1R6k/82DQIJXGL3gsZTYXbPun1XcXhgubc5bmUJjnk=
proofs: AAAAIMK4nrT4HDxmILfJBUspmB8mZTxs+Hw4umU5+FpwfGQD
sig: qPT8IwAYCeaYnKhd6Sj6ZhZa3bqRJsaAnsng7RNK8xQ3BcC+6MTR86vAh/A3jo761UqJAm/OA/f8k1IfTDL3CA==
---
entry: 37
seat: insurgent
do: play t305=tehran-eight
prev: Amfw6KQnkX7FM7rtSQA5+HJPXplwHeb08aPoOLq8mKc=
proofs: AAAAIEx0p1jGW9S+puZmp2PQTCIOGVY9YESk91jGVnY9GBMH
sig: RcwBtioL9JeeRynQ9X5XfDv1kQAObZclO0zAN0OsphJ1ptM6TpwgXThZwV+V7do5ZKzLsDEalAsAVTraChyECQ==
---
entry: 38
seat: insurgent
do: place t143=shia in bamyan
prev: nA7uWCWOEeq7yIcxRVTIiYZWxL4pPl0Jw1TXLxqoGn4=
tokens: gBdCz9c4SM4PJFPyLo/CaT8YbbCWHoljAJcOdUMxAElM8pMyyOH3NC8l0PZJ0vbObu2owAz8KD0l8rSr0pJJUVK0Oxvz+j3S1Vm/TeEVVuxNB/nJx0VynGe/UUS/rvko
sealed: oeBWZm8QwMnEEdg9mzW3jNReToMkXvUc2z4mtt+ebWI2bqsHS0mtxbczh42updKxeUbCZSe5JQsfw6vSR8HN3yYxFj/dNuOqtCIq
proofs: AAAAwAkMfBx4vZUpMfJVdvwilJgCvItzIUO6n0xiOp6PdigNCnwKH/iXdaw6z/b5IohnRElvIrCBOIoVbmG75xk5QEgH/yASi869cwWXV3Y5wOjCkYJtCHE2SqJkOMKnXpwR2w06llA1dqgi1jOYciq+EPw2EIdAp5JMSl5ihtmH9l9YCw8vW/c5oIkeRknEL+XhxBBb2zeaAB/WoS95w6fwsrENHeZQYlD60HtGwxyKtMfgl0IO7AahwH06Inq1h0vX9Q==
sig: ECbaQrobA/AoXDJF3evYCKuxiED9/7tgNJGJ4+ncScdywW2KPrLiojB1iMmju5LTmPPRw42Hzs8Ooup0HJ0QBQ==
---
entry: 39
seat: soviet
do: mix
prev: LojsYbi62o3t0N09jXNKsVNUigAbwQ6nEq+ISoV+OyA=
tokens: WpbrUhW7pgQN8/xKGQJGLq0TObwconSE+QrzkBlDaSnUp0Em07cwgArFQjBzMoUAGmd6X2aiHYkFbnRNCqfdfJ54hYe+lwxDHvbWPUeFvDBv9rTuTbTPlQ2jB5626fsxetlAhBX/ZD6+ue5AMVeZB3E53OwkMr4wC1xnOrzSEwvWnYm0rRy1lUknPapfiNYM5iXjovoyyRyexekMKNl+PkQxs1SA927a9JWTPsHAHbVLDsSTh9uj4c/KyUIRqU8IbgPYuKTT7qYQlr9Rw1L7PQei2E7J/WyOY6Uc2dj/OkA=
sealed: VxPQqacUeCxHj48742Jd2f5DZFnkGACB0Sp/2GTqdQPmwruF311KwaJRg94kf8SWSYyON8PDDGM5RlOX3bjMyz2nOMmbZSE3PCB5B7SUHA==
proofs: AAABwA+jIKwO5nK1NOnkOhHzw3hVQYs0nfRXYiVfC0qmEJffCDVktOmy1ZlUquddUyR/4C4aNK5xHXgZqkFouSJTSE0AixoN61ZRPGoBWDjJKBPF5oBexv3Kr5hnH4kkMBlJCwTR0P89m34OUXtw7mpglNzhBFYiPo3mT7pJWjt4OjBYDuOCzltifbDfh8HzJ7xsj4avtABDW49C0L9939xQ5KgP/hCZHlbDjxaA+8+l+u5HAjbrOEGnFcL3FFpFmH9pLAfJD5WKY9dmDrHFN4zln15HZoZAXJlHICkObj7pKgPYBjkVWSKFDSdjSJSTYSQn3iaP64/yRJ1ebR0kK5SgLGEClWyvrYek3oDWp8IH1G/v/CEAESa7CvejcQ88fiz51AuVSeTPGoxdBqGz0D9OMTDEjm7wKswMheFaXpO7ULOWBHQSm2IPIUqHRemW4K3ytSR3Z7WC7LMIHyFmRDfr8JAFM4wO92R80ggWsUKcwz6v9LFrMkU5kMaT8/Leb1Synwl+dBM0GBIcebcz2wdOWGw7XArGVNXtHZDXWxUAIcb7A6yj/X+a/e8MhQzJoOi/PtMPWTTSK73sdDHm1puQQVY=
sig: 13wCUFeO2vtzKbqg3kM65JqOpEH45HaeJeC8kmUPcOd5MOgdNHMm7rbzWbGQ5FCjg54iBygZEE7Dw10pkPXYCw==
---
entry: 40
seat: soviet
do: discard t315=draf t321=draf
prev: WeKuuHRCra5N20c0xDFbMw1k0CknfVg9N6+8LNg7SqM=
proofs: AAAAID+Eq6a4Cn8m3ly5HvNJf213I1va7qYV1BMI4k5VEEEMAAAAIEiNWkWaVMsvWWODN+Xs6ZBdL3WqPO0lC+azDn5+3sQM
sig: EWiJlz6xDip6f1wHFmhmXZA+HbWmcpyhcLVjDJTz5Qlo04S4b7D9Bdl3XFBXS0BtIdYjR+qlRK+WtSloi3dcBQ==
---
entry: 41
seat: soviet
do: restricted discard t319=draf
prev: +1OpyGr7dThFMKwZDex9G+r1qxbW959Mh3RLZct7EcI=
proofs: AAAAIBszqkTXcRiTyr2+8UYMxCXPmCABIyFPR+onwPGBoH8K
sig: 5W6gH/QqvHT9upD5GanMRNhUdkS4NIS8GcFqmBj5M09AHKjJLa53Vw1hPfDknb1aRcvqnZsuNuvt4AH3UySfCA==
---
entry: 42
seat: soviet
do: posture t264
prev: nQp7Bj0IRuQX/OLsXXhLE7xwtMAtNusPJbEU4OXRWFo=
tokens: 9JM3zAh6NKSCGTYPQTeO05ZChipUWHSCxlrD2Rqfb3U=
sealed: 3Xs8bbEXntKDpsYk0tCrCMNwf7Sf9k0+j7OIpFunxrSBJbLp3kbfUCHDQskQWrgrXcdHE4271jcfuV9TzAckK/qvfkPlGoZi6A==
proofs: AAABIAkXAKtJlVydau7xF1lmWpVWTo/lnKUcwgavRyZskfecDI1YrKUH5UwTPvFcb7UzIdY0aly6oyK9bsMfwhcN5B4OqWPN+tES1wfTtQTgqJvT+DAb11tQae2gSAdh3daWvwpKsR9995pSp3OZS8mhJ/BFoCuwwWO1rdEjwNWNzr/NCkDsGSjHR2rG+ijhjMv4yfv4NB20SXaejylveEWgtW8MhnslSFRj71thkxTv7BfirmcW/A+1iX9i0rtzbFvffArVNVxrXTunH0WGfmKM6oY0uqQfhcUgpvZqKbsPiHDLC2K1AgTdauGIcrN83Tbt/TloAV0Wg2KcaJJtHtB/AYMPLaTT8VWAEKmbgAwLAoQ0A4LKJos7I4hWabm3f9ebTQ==
sig: 13J4nh6zHftL1s0ANxYfLWAKS4wxd5YBuZwA2zWAwW8CLAKQNP4W4f9EQow/X9e5SKsASRnyglsRTQiXEfgkBQ==
---
entry: 43
seat: soviet
do: posture t262
prev: /0gptTc9qmvxDdFwGGJhIzzewd5Ge3gVwZMzb/erQto=
tokens: SKbRkut+hgEQdOoljdWYd8Szw76G2GtBnjPT2DuGNBI=
sealed: jRD++zuuYCr8VXtyzHUS0rL4qNEEZDKmEsuYpaF1Tpkd+abRux4g0CjD/rcVjV6bp5Kho5MhEj5BIANNJPFOx6dbzcLcGJK6qw==
proofs: AAABIA0S66+C/tBpZAXYfuFNM8dnm6DWCpt/8eOsxgb7H1JmC5y0f71lO6UFHmhB5p+CMzmm69KwXmrU7m4FosMK7wEDoE3E5HTCbG8B5ybc3t7YdGD7pxllt9lAW0bFibY5aQwEY6EStx3E+UjzEbm4pZ95qpqFHbiMEKdLD45gX+KpDEDHgDYaR++MAAbSbFd7sHfiZ9v7xdsJl0nULDAccwoCtwHO8rPu/cR6Qjy6F5boDpedAOvZGpzXb2HRmFNPXwulILNCmbKVSt6M2seKoZUqfQDDFSS2aSKvmuMF31fQCABfD2+VU5WcfH7dSKEqBtYJ9cvfS1sm++QjsnAlX08HZkDxywP7lw2BbHZZk6a5I1WRF9cLOY0QkcJe2BH7WQ==
sig: zGWTDJxAABfj2eXtULWMd/ggz4aQQcZcO35542MznHIULIYU5I5unQGyxM1IiJAzgyB9U2xCnOljVlHDsdSqAg==
---
entry: 44
seat: soviet
do: move t219 t222 along kushka turkestan dushanbe kunduz salang
prev: H2nPjDY4XWs8uTa0/oGpRKjboMUILsyceNz0gTbb16U=
sig: Y5ArahRVECfXi6Oovs5lSKCwgR0RA3z4y4DBw8czjD1quOUMBoiTkj0ClFEJ2Ra6DJbsbCkz2XJkICNCmt1iBA==
---
entry: 45
seat: soviet
do: move t224 along kunduz salang kabul ghazni muqur
prev: oVOCX56ryIiWwx1FgirC+e3j2y1FDknwVquA7wB5Vzg=
sig: kyd/yrtbuf8MjhVkP7dPTT3MCYc7eS6yIJchxYL/kT7s4zctGR/NB4Qg1MyjdKvAz1oVdGeoee1Wuu6M9K79AQ==
---
entry: 46
seat: soviet
do: move t227 along kushka herat shindand farah delaram
prev: 5uhhc+ISvXIXS1PPdiuOcKdrwfDIhDqydb0+9iTulZY=
sig: UK4lt7eC9R9GjC0wqHU14JSeTYvFlw60yj1C7yXzhUWRmpBxCasEdDGQRzYi0tJmgzCCM9AH4RYiB52BNfhqDg==
---
entry: 47
seat: soviet
do: posture t263
prev: WOk1wGoaSoLJIKwIu3WHm5I18nUBLB59uMdxl2ZbmEU=
tokens: 1PPYDSXoXXptrGRoAYFPNOrZ0rsw3Doq1EUUXFi4cnU=
sealed: bzNgWlFP4EUbMO2/hz9zP1Mf1xF07kAcOFokGugBfL8nesD6flTwGf21k0bJNNa5pFj52vqzL7X1fdUiEwT80HDfHfHUC9eVhQ==
proofs: AAABIAKbKoL++WPchuAOWABY/w+YilASzOljxIpn6guJ+oo0AwUdCyBimnAYAL5led1amkvFFf4XunIis43SrruCkQEIdJLj8gRHs81DeDzIrlmfHRZ2RXYSKX7KahJuogyHKQ12j51gCrasIkqFU6YxUfVWESYWGqiobMdWL0HGxVQDD0N+MnbH6KeQ+0dqchW/fqDusZeMQ0MfZiikjfzMA/oFD+lxtP0lGoxvLfuFImTNZtnuJPQ8SuZDHv7vzk+swQ1P5q5xk/WAsTWC9wPL1o5+pzJ3u4qvuZ9UlyP4/fUSCC6lb6AIa8IN3Y+XD4T1nvyI/AHEF1mx07ejJ1wHcZIOzCWWW8VYKOLkV95ORLvRrlUJAsu7hGVbedmz3xkT9Q==
sig: XNfOu9s0O66rh2qFwTGLr4hAc0JWJgXbhQnnWfg42dg7GyrHxNOFRZTSwcmX7wzvYTY99/JNt4mJijkMhVSyCQ==
---
entry: 48
seat: soviet
do: end
prev: GIco1hyMitdOPtgYE34C+nym1gFTbXgjVlYbGIffpzg=
tokens: AF4u9I0cC4qkfJ8oFtMZJhsYnTwJUaxukl4RfmvZvyjWxIqgxmSt+BeLrwD3RBiyzUfQu1h5bdP7dVLk4t1vCbzNYieR15ZlDOqXN9AVb48a4mhrtxyedAuvTRx2KW4Vyi0T7E/9on+SfsaAHMZbSGbZudYn4W2EU782u+ZKInuQp+IkHq4ToQ2pi3ZlhLZkXLsHLD8VvqVXXCv7rMLTGILk3gDweInfhy4RplCWs++gLy7yr6Q6XIMBhVATwj1D
sealed: SlUM8mo1ck3WrEG6RH7s/3YNZ3V/2h4x6keF+AbGnKWahwC6m90DkJWWmH41JSGdHc2CbMDjK4916Wq/URT9vzA/rYLgULCL+s60JP3y
proofs: AAAAwAeZtewglfmlJxWYh6FJr/Ql/mCIDejhwONrYeWyDKeVBrsV665QA2aL36MfPC1lxiD+4ojUrNL3KckCi59sj+APQ4blZtU3ph7X6efk4dBYLLW07TcegJA6Ba4beW1LmgTz+PN+m1BhqBagMvD+fpVXQuT+NOPozrAx5dh2x4YpB7JEKi96Q3LIAQw3t3OrTH42dR0Y5f8MHnSdBCgxm0AItuATEVjpXR3fhuZYH/tT6p1hmymjHBUvYCFnASRMgQ==
sig: YpkHVnRfsiiJqnHrf4wwS+bW0jxvYJcnKArxzp+9dQVJ6cBwDjQBOP71eeI3nrLnOL7BaDiL4RsdPPu0UONACQ==
---
entry: 49
seat: insurgent
do: resupply discard t306=lashkar t307=sunni t309=lashkar
prev: mjt0Fa+fXFJZohUK9j1QXNSboMksBeTwWMfPRS3fM6I=
proofs: AAAAIBXXjev0i3LEKklNJR4p0DzeIxnxB+2ypbTl1YR9O5MDAAAAIIS1Exferuj200g7Msz9Wod5GkPkPOXNdXaEPcYop2oPAAAAIJJu9l8jwCPraPQic7UzdMjcNtH47iOL14cKhUKZY9YL
sig: v4YKZ3WOeYVuPQGZEvpEZnRmDNSRG3JZ4OoMsUkQxv9LrzxWI8DgUheR1Pmx+thXyN6XqanpzUAGiQ22sfQgBA==
---
entry: 50
seat: insurgent
do: buy t280 in bamyan
prev: yTBpxUBWHhJFaEm+XPUTlpnyq3GNT9+HrO3PG1Wbyzs=
sig: rhHYrjS86NLKcmVwtsLBPhacV++3V8YjkvYcJfu/8VKiziQ6Iv5mEQoHJ4UxTqqJF8py5vFCmRZwqkl66ehnBg==
---
entry: 51
seat: insurgent
do: buy t285 in tarinkot
prev: Gsn5c+2atSnp1bi3aG+BJbs9VpP0czQDCwH3oNqOhOc=
sig: SW2d2Jdy2NaUUdPXRxa+xF+qESNxbPl14nJ1d8550hk1fic9ufgdyN6epJMCiQkB2GAuFblZhNlvru/iCw7RDg==
---
entry: 52
seat: insurgent
do: buy t274 in jalalabad
prev: amOFzOCSunLVQZfZ0hNnI1ZGsghKJh/M1VXIQvrC+fg=
sig: AKczpshouHELpH8PMTyJ1VuHrcXUI2ztzdWhtm7+nEqf0IX2Oss9xUHgz6awKbccgJWxiaIIwsrBZd5tFmF8AA==
---
entry: 53
seat: insurgent
do: buy t283 in maymana
prev: yomleDARE4elWj0DbzHOhVGOndZSWHcQqL/iwxI7Fho=
sig: tTuNZSw/yGnSMtjBXvrc6O9xsM560AXpjCzo10C7aOgqQ2G1hPRjBhVNQ68TFfqxOrW22h/ecbTWKg541cSmBA==
---
entry: 54
seat: insurgent
do: buy t275 in fayzabad
prev: S72ozqZpOHl0KQZ2rNZ2dJTbNpd7FIdVD/W+JWN0yyo=
sig: TEChBZBv/CX2oxRRKUR+39WYeacWqVpqGG30d2IR9ymnyl45f9Cv/spYpV4Jo15x8GjVwY8kF8eAAggA2gbYCQ==
---
entry: 55
seat: insurgent
do: buy t281 in gardez
prev: lCNPPm185K/9FCp2G22YxEcyoQjyaoCjgkSWMO/9zxU=
sig: lysQJ1URas1g0elN5uc2r9Z0VQ9oxp6pXWzShOI63P1UgWET0BG0iu2HBOZIYJmoqFc6KOk7jmpUfCDm/RR+Bw==
---
entry: 56
seat: insurgent
do: end
prev: NS0HHkZIZI2atxBWszQX3TUr5yOJ/69inVaxhHqg/yE=
tokens: CIDO94piKnAT6dFXprQS0tbW5mHUvKz0YtdoZZxpPhXiwvlaraMWAuwLq9tTaY4G3la+M+ucJPnvCaEjeZ9eebzHjbJEovdLXgcJGsXepE5emOIKZvaegEvYPRZviy5LaHze2n9NLIvleg/BcRkhcHEKg7YXTC5yeJBF95inymccMkuPBo7eSU1d3/2rumEdl3fx4IxjfvpxyVyfnHV5Q6w4rAl/HSEkArOtErvu3V/Ce+z9SFInx/Jl4G86JdRP+BsA4Kw3+aWISmtx5i3i0/iYk/uH4di5CzepqXzu1U74JocULHxovcDeztGQr4KUknVHBpRvUdoTzPinflUeA6q45jcNHWwtGPokwn8OuL0xYeg6s3y8F7r7L5MOer4S2lHO2mBr/n9c2DSKtjIevKSz3e0FYjxcyJxXRDJ6uwWuW0mmUWgx7FSYk7e/ge02J10egYxXpfgMsWCvGJJ/YlYDHPYoQ7AgHfTmZ1fkv/wkU0QbXH5Gg51X+TFZkOBbtq0e7c4l4jzqgpvMNtlAvKL8XGSIZfSgjmj1966jjxAY1y1BNjvFj9gwENU9Ozd+2sZgBoC9lSXCeVicw3N0ElS+1tWgEZprO+xE4FrZdJY8UWDx9v3FzKj7zAo6Y/Az
sealed: MxaF27V+VJqE6lqCZZg96SYIOHnbenC0QviYIu1P5PxuY1zBa6/SuAU3pOuueVrmjPThXaX3ipslq532D5tXwjFJQAh3X89A23isTFLQcK5YfDPEsW8Z
proofs: AAABwAiXNAixs9xbCODhGzRZX7UEYdkXMUAecTHJkCUrXI+dCnZjWeDeP3Q5WKbEpIF16ib6hj61nQB7pRzRnRIdRGQGSNbXeRxrchzHXfO1/r0ijacPCU0QQ7jbjkTWY9ahiw2zQzJgcu+nQ0oj3ogGtWcRULjLfiIBvp5b6rwu12baBDLzlIkA/hM5G4t8c3vGIVRmShe8Cw/fkbChkgfY9YkN5yHcLmpf0DKBMBUppue4BZTXp4CIQ/vk1Gzt5fyYpQH8hcZ69Gjav+1ERoR1CEAMRAu/HEfHdAR7oUPFZHcnAZA6eo9Mis03e+bG8RcnatWJh7cUATSh2NHRKR3rxyEBZvTwOvQXH16Iy/zHHgby4wUpvW3MFCT63vXIuQa1lgzxeMlrvarZQdl/qfO1pxxRt6Tk65+USVtIBuaw9YnBAUTyojS5wJ4kVkuFlgSDrUnYzVCeb8/0xx8zHAVlOI4JaVvYpB4SPaysC1FEKovFBKNphISrhhyqaDIRWOipuQ8+vEiGLlrRm8OE8S87tJOUfZ5zEk6CAbWHODO98fcWAg5kCq4En+OUeX6KHQUx4mlNiGv83Xs9PvcUuV+LZasAAAEABs9nAKQqpGsoiH4C8Ro5vMKfyH1TuONPWFhlMSUj1LoA4E637B/doaYZzFpLMyK5X8TI/rACJiDI2NZmmOEswQji/vSLTwTq9SMjiOxuzZzqMioY/cvv+Iic6M2zhRsnDBlobvIU1qGOFNsCvCJm6iP0cel8bvlem7BOnlQRpSMGOdSeGkJwc+XsICaPaGJ6kWNqWTnKLyBW4mNu8iiuMwY6wpisFa947zR1mzGSG8VBptnia3V3YBIWUV5yffRlBmZ8jJCQvdd2+9tAbJvtWVmpM9kSQBEoR0sApvSU9AQG1qwbJL+EO/UranP1H0QNetSvYJNzT4dou3SvU2STYwAAAIAGNy0PLPZcdG1V/u07bv9Z2Tg+azVtqGTvD2F2sjkPTgs7naDQUboFJrcH3cPLuhRiAYkXh3o16g7du/59PMwhCPBRXtQHyr6d+STA2HprRSSDbbr4jD7RXSNe/QddpP8A74ievJIgP4dZLnCngieyCvL0WzPKNdp1lXnHQFvxkgAAAIAJXXA2EsRzCPH5Yue3CT9Q6wRC1nNPHYi3BLNjtGlmEwJv6vWpJpDI99Ongr+B0TJiUAvRytlchSz5YiCh6UJxCsnbPDeLr3j5ApFXgPTPa6yQyLVyZyWMygojncJTIv8Kk8muojBOWHt4NNpEYbHXNQMvkiFpaoN30z9O5YJu/wAAAIAJhJkz+/CGBl221dFwN2ys4YjO5oFTOYvTG1OO/u5kVQg+7p1ble6yf/NIyGXYjsojmPB6ta617l4mEZXqNGIsCsue7E+ctXg0ihHd9365yEyRTWm4//VhEMLX3Md/ZQ8PpO9HWy7AFHVCJN36BXh+UKz8OK0IvR6JSH6diwQoHAAAAIAEWVzN+pbhMXiKAfhMXKkwjweNpjvPkEzbvOYqZ1OHXQfzBZhpDWUHPpZHeS8qNvYIEaJ9af4N2U0BVxdYlUL8AeESaBakWLE23Prf+D1zcmTlgmIbZ7dxaJbfJY4bmGoHg3ret3WYmni0gVTLTYt1XXWjGAbq+NjDxfGz/s39hQAAAMAPbNSDtp5CChqIgNrND9tqH+xUkrhAjLjbo1n/fm88egwRA9Mc9i3ZodnqBrZR7VOhXIhvqE9dxhCNb2JcpEqODEB5I9g8IwtTovQkY6lmi2ALSWhqK8OY/yLn2r1XkMAO88K7qN5AAfpBbEQsyv4nh3z0fVthV3xTss61dq17Vwn9JGBH0soTak9nsX6u4MBMSFf/Q1CujM1MVolSntLIB0rNWpxiF60nrwahKuzfqlVUEEUsOmYudfWNsGjo2tA=
sig: 5RPRU/HpDN49nE1aIhA9QcoVzQBqUGjCjAYEB0CVAicKzvwKirR/OkIkKyns5lLkNg2FhMJLOjb6XH+7fqx7Dw==
---
entry: 57
seat: soviet
do: deal
prev: FVuR7C7gFGhW/2f7gKUNqLF8Gn9RTI+BxAWhpdTKriE=
cut: K1pFhfBl+BWlCrPELskV78ZDtBQIhhhQfe7nLs0VTsg=
sig: q/0Vk+7BGlXAOw4yIshn0i7DL9nY1uaqSHyw8ACM95zYagcqn8ji6MF42bhurl5hduXbp98sdbUYFKhwkk/9Cg==
---
entry: 58
seat: soviet
do: resupply discard t317=khad t320=draf
prev: VVv6hr3WmBHKdKKtQ9v6SrX7ncfTvHpixMhU+8Oxxh0=
proofs: AAAAIO8vrYaAxMRUarfom687wqpj8gm5YtDDfrNJj2HP0NAPAAAAIGFAnkBQ9Jgpn0vF7d/NPYzGCfL3V6tSwnoUylRDT04O
sig: nnYqKCIMpYEeQ1NevWhoMgpanlu9pW849ms0X793AIykx4nGn9jSecywdkcpRao2a1u3oxjTTAWo6ACaV9TbBw==
---
entry: 59
seat: soviet
do: buy t297 in kandahar
prev: qvhRnLI9CFxh3XQMmyBj9GAieQKAZx2NamV0bSI0e+U=
sig: yoDL9GEN1dZib5sQU+gGMv1GEXrgLwCcJgHUF155n/otvOo2OyG3ELXP3/nokTSrtqHr3uXX1eM8yPPwz8OEDQ==
---
entry: 60
seat: soviet
do: end
prev: XpsbIJpJNWKn3BB8nyuvnsS3pgQPz0zdbnBkwGmHkqo=
tokens: gP/k+gMGujVogRl4O6zlpMPt9NUC3vFdTREoLitBtQ4aGeKgITjiKDTcqydLjsp3yik4oPDUALIeU0zfRIH7a+xoPRMeosgDnnRvGz6DFUkrVPBJJJIsMC2114H7QJ9z
sealed: 60UGPbdRcEJotFdG8PnxFqONLQ+mQhmCIVoqF2j4VYk0sjTCRlH/1HQy8pXcEtFIEtqkhCf1TJam8vf7v9i8QF7KofrbtAQ7VNTU
proofs: AAAAwAXqrbXqxscIqZQAmND4Ns1vN9kWQ/S8bhlMKdE0Gu9vBFBYZXhZV5KKD0AWG7YfjjMmKHHAXAE1A3ORJwOWzvcHLF3PvZ2pwuvE4hDqjZ9RCeqTKVd6AFL5Ls+S7SQxHQmcFpuWkXnwod5nqd8xqtciWRdSCdCgoWrkxrtbasB/CCl8W93nZa0WMkGxBNCAKNdnkv1H3cKDd5+g1bzo2LEAn1vgijbHy7H62Fd2xgEYHlsTWCeQBweYizN8Oe2Utw==
sig: Asnza8meF4X3Lxz+7Op6Yf9WjRt25KXHkWHqgk0Efmcs+NN9uMRFW3NJgF5S8JKFfdzVLwDOU3GgZjyIMAcdBg==
---
entry: 61
seat: insurgent
do: deal
prev: l//9bWEa/ffxZukI9QbIv3eARbQL6ifACDflY/DPVrY=
cut: y1kAhTHWqiUQcGGGr5egzrl+OX6+rX2nSsW82RA/OcY=
tokens: ZN8PmiE2rML43G6vZMOF6j0mqHQtxdOjcArdbaa+5lFmP1OgJEKIozcbkRRSX+f+jwWPsJJWTE7FHOrWYBQMTSx1YqpuWUQgBwd/CQ9/qGFbAeUloXG5uXQNRrtmnC5mcgE5nu8pJBctu3FCpVCuYql5y9xKBjoIN1iMMxtL0RsKqWwZUXugk5mj1jSggFZFfAvkWyLU9WwVvwpyn8BgHAA0NgpgTxaO+0iGWsHkdj2WsKh/7QCl7S668iVldOxsDuv8wN0cvo58zcr0mXrCAN8NdIuksOPn3s9s7EbwvmTUlt3sPfVg5l+F6On4BJQ05PT2+jSwL16wdpaBMhLsVA==
sealed: /aYFF2u9vtNIBX8dbk3uX0ZI+hJu4tz8W0V0iL0Ks9PRXC0MP6IHcedx2jyqCOd1uxOHka9VerZTOmSADPf/Gn965CHhbKGFRjgeoavZ7jI=
proofs: AAACAAkBx3AElzVzo1TGSlubPoCxNOeWgsQ1npNuvfccugL8Cytv8kMW7RXGgpsD4eHoDS3nrfBnkPXXjEvs87lRVZMCZZC3hprU/Tygm/vCrx5ad1Qi2z+recZ2Ds6z1DQxIgkE/PM6Et6AY5ludNS1NbDCXHkdIviPTece6fnlxoK8Cwvd7FWA83+kKcIjinxyABaoyBQoYZ/4YbbQCcVJe1wD2mNBPa8CA5a16YOMRHP5RwQYud/Dwsbucofo3N+sswM5zPLjG7+W5BJ4KlyoPFA5AaN4jvBgT2QkS44CxSxNCXbjDiIa05SN1K1YsMUjTgmGADeArgXTGcLa6784c2oMhO8MEBwXy4kzboV+/fq9He9THgIqKDBeKZnrxNdBqwaUtjDOb9tI7sH/0PCeVMvY89uJHckt5raj2GYknO9SDGS/mTUJhNA4z7G+DxEHo5eQei0ray2GyinHMzY2SAYEEuGGgD+gPuu648s0nANuRrPUBfGpqA72DRoQNmE3Dw10cs6cYAs2WA5DUUEoo3yd8V+FCxOcj1hMse/HI1IfC3MbFffZuSFwkqFUXA1cBk2PRZ2APpl5ihGDo4icFJYAMajwMPyN7XpuOZ0CWTRH/FWF9a8uTwu9YJzxH/p/zgbxnnIjJ5pf2SINVQbpvPBpBOnlN1AQem2wT0VMbbcH
sig: cfbhov4Xry3tY+w6qkWJGOBy3dFkDP6N0ZUrL6Pk4RZsr6N3ixcuRqxjGdbw3c9Go09ermX3m96S+SZ5Ms0ZCg==
---
entry: 62
seat: insurgent
do: discard t350=sunni
prev: yMg37ctwYxtWsAL7g9vhct6doVB1lI5PqUiHkpr7hVo=
proofs: AAAAINw/cez7Fb4WCqFy5dqFLXSMYomP80nom867/oAkRf0I
sig: KDZGAJy73hAm7caCYDlolita5QprHfoyPMbxLq3CV7PgWmWGZpVqnpfMf/OH77cA+X4MpHPLWSka/gk0WVtDBg==
---
entry: 63
seat: insurgent
do: major discard t351=shia t356=sunni
prev: 7DPjsWj/Fs3ZKYcH4w/W5N5D1awFogi52aM9/wH/xTs=
proofs: AAAAILg3tUbX+3hNbCeOsHpVGJK4vRwSAyIeKkvG6+0RttULAAAAIM/9UzZ5/rBnOaHltMaHS/AzchT8lgfSrh30fl03HCkH
sig: mBDO/nrJRjqFQxbL3fjK5S2cT4URYV59UwBZGS3pesv0n9oU1TLOHWl//N1ajZ8pdOsiurON3A9ph3TKKfmYDw==
---
entry: 64
seat: insurgent
do: move t331 t332 t334 along bamyan ghazni
prev: uyagIs5+HVIvSlXCRpAZLeyneI4GH+SjJgJsiwEzHHI=
proofs: AAACAANcTmLkVeZZPOMQVT5u+ue8T5YMXFMmgf7/3nD0bC/3COfEjqUL5VfLVp3UxL3MrMKPUi15ZYubAB5ZalS3QewLyV5eBOO52KnNNtMxHghuiDw097Ecplzz2CiChm35nw4HnIP44s4hljfGCZoc99rpova9jdybme2hxSH1MibtCpeaHa9Tk6ddXeaYfhWy9v0C5pgmP4S2UTeqZ8/L28gOuCnYXdrMbG3nyc55MdHLbVD2pTSwsMO6/KsJNvRHEA98H/k25kkm3nTVsTFhW8mYmn0WSjjoX9AuonrRxoQFB4w5/pTp0ZUiHN8D4c873tkokW1KTxRt4jg5cLUsxVIP3pv93dOA8MTfZv/U4TNkjwvYhN3+WfJ1TyeW3HBfogmlwTvZk2HnMOPiecidxAsaHlPN1auLz11vmW3lGrsaBpHHhgZpyLcw6PZhpQt9WxPzMxdc78HK9KGuA4z1IN8KeoRRUaf/4izMhdsOKVRJUl4bu+0kox6l+GF/mh0xHwe7xiohJrewCR57JfT/Lb3gPAfrnkuC59EEvIiYNJgICcoN8TSQvdmFkhgxJj8o8TuDn5LPn/bb5hbGqxOxt/kJncTSgJ+JVg3qcIWxmnDP+KC0EQaB19lDT74Mqk+zsww8cH7gWhE+KGSo/M4iF8uzhCAEoArfcyZ9zM+TWyI5
sig: K/bQdVFkqOliVsD6ZsP9ux0msd6wYC3aUpxMO87pkr++iU0CQpqObELzJdpHMjP1RsjbLrPYAuamN5aVdG6+Dg==
---
entry: 65
seat: insurgent
do: move t337 t338 along gardez ghazni
prev: 7po0Xtq0RpZwZoeVf77nldGA9tWRHwkefXQ+B5vcoWY=
sig: M51HXJZxk8EdgniX5QRJzxgdnlcQgiuQfWwC3yHM2MgDEG/XQ9TNh0L2d+F90yGhyE1Rqy2APDR5vUYyNzOtDQ==
---
entry: 66
seat: insurgent
do: move t335 t336 along fayzabad dushanbe
prev: 9QzgIYQtOAnisOEbG7gqLkOrXoqm1YoSdEslt5iLjeY=
sig: unjdTYaGxNQFSmJ0CnPszhEJGZy0GNN6/Y7ZWAMYQl2XBSfH04sW84VLRRSGrz8PDA+AzabicJppqpTSlZYvCA==
---
entry: 67
seat: insurgent
do: vouch
prev: SIrXGs4KE1UaQ2/TM1t2dt7YpWpfpYifmotFgoWEURo=
proofs: AAAAgAdolm7fU3fZICRP55pXXM0icJgc3TQdoH7VdCXAnORuDYIhtTiGuE4X53Ujo4UhEwTf62av6rjoZR5a35JJzcACSi2J9KUXohhrJTWb5CY4KkJTBfTNlI/RSBjQbFPhQwxpw4gnb11b4DRxTRM8jJY33oNRbLgAOQyWd28GtQLG
sig: Rjbh1A1LbdqiQiVOvABMTZosaEhxKoPBVba/85lnFT18iHdSxfZJcePwKA7w73ZCUGqJ1xfqCoZ3mdEt8Zg2Ag==
---
entry: 68
seat: insurgent
do: move t341 t342 along maymana andkhoy kushka discard t352=shia
prev: IZdnnXNo5u8N3QQU9qQkaeVbuI1RYbemx94Pet+C2h4=
proofs: AAAAIBA8/32uoG1KkJVnZObLabu53H0uKJgzl0Kjsn322GEJ
sig: rZ21hS5Aba1XaQ/2gUf4hGtZ04wklUG1uw6JfR1CBa4ZP/XxIpY0OV2hZ6KHANvrByE4uzCSPnpFROWgps1xCQ==
---
entry: 69
seat: insurgent
do: vouch
prev: lpvPBBtABbG0aDHbbMxD1ud/hJyqwr6ubxiJymLJciA=
proofs: AAAAgAwA6/Kpg81eMAYQeasVCaAD52VIq+jnRg91cTmRRG6ECSK6nIcoGdf9+0ej13DmkMi7sv0NmYUu2lJ0FCsZ7UUAf+U4bvN43wft/R0rXs/DH5iCce4kTgFeGv/K0wDXpAOzV7zdhGi1oo2MbGImNyZT0UsUUoeSmwGx5VkLM/r2
sig: T5Q3yohKxmNoiQG5MPFdNO78LPv9pXWPblPXykTvqxgtJf2wzLHu4GFTfbvEl5a5R3Yw0mSMQp5vIpDYz2f5CQ==
---
entry: 70
seat: insurgent
do: move t344 along tarinkot kajaki helmand
prev: sbquQla15Cy8vSk52GzqIeOYi44dP/pWV3QDtgv6x2Q=
proofs: AAAAQA59uGfDS5K9IM5ZWLG29CLdHUoTQEN5Wg0GC/wFOiIpBBfYa2h3WfsHZbge5CEOMumw07RkX4DHe0R9GvPVYQ4=
sig: kIRZgOI4OrLLjLIMff+HMan7WgFSD9UHcz830mX2e4D96K5pi8N4jX3QiIe5IvWp5fhId6uEPK/zktq6vIKRBg==
---
entry: 71
seat: insurgent
do: move t343 t345 along tarinkot qalat
prev: sETzbUSo9GVhV6Cg+Oi8g89fkCFxo72XSbcm4GBhiAc=
proofs: AAAA4AjgoF4U3UmK4YAA2+YEYBVIPWNO/8baSmTD/vw131n2DI6sWxZkepn4Ygg6jrY+xvHwiL3nf2wR18hyQkLmjokPPIlnmYa0iylJYaXz4krt+Xagc23OM4Ayh6qj8h7QfA0r70pdNtxVvFVdLlcbzRB9GEcztaBWh1S6zgZVE+SKD1H2N9s+yPMyjxf+eONFiW2dXLYATAzzqdQ6hZ8puJkBHu8SUDdUTNocmFMp76tT4sgU0RS6K7vsRLgWkGVB8AShvuqEXU+v6h8CJ0uXV4/FXKGK4U3MLe/UoYd75DeZ
sig: An0GvryCfjidPyaeXRkw0yqeo1Y2+Zoc4yXLRJGAgGAADD4Y22B0jfERFMH5VWcOpBcNVAlTSNllNEDhiHvJDA==
---
entry: 72
seat: insurgent
do: end
prev: gQAcXtqDX6S17umm9vKd5hQ7KCUMKLaR45hGJ6OuelY=
tokens: /BOZNZd/Nv2V7XJoTXEqUTm+5S1d2RVW/0vkOq3vaiaq84lRdbhphB8nrgk2XpG9NUff/0IW3ZioUsz4MnVNbbBNu7/Y2WI89ILt6hdQAM56CIW/10k/Pr0aMRlUdYplQB+5GS7yB8PqrM1ZpqOZHFMYSz+tvK7HP37PD3jYERZOS5kntxoXEUqHU4MVTf7BwGAVI5JyV78v1VEp62bNcg==
sealed: aJj79xpYe69V6cWLHWquJU6zt0em2Zr41JKkLT9dbhlfYzXvho0NJeqCY6N4ZLokTeYBleT/jN+07grtmmEhtfo6chMch6FhoSk31sY=
proofs: AAABQAH2VmgGYjKBwujUMz1DDtwhaDszrl2ogsDbt5Ng3HYIAUkoeMNDtbI2cHujTa+3HA0L+Tpat4Dsfgl2tfDWc98NTP5giffZ93Un0BiTDVk588LcD1qadUQgYglQxfWe1gGP66DFuyEoNBeaSC6c0m8fZdFR3roo+N4B7SUygsWRDI4HPp8Ueg06ec/w3igqK/QET1bhdlHAKQ8ROGyeRrgLPYWDi9jxVee91J0B9CHEbiczYyYXwBO6Lof3Awkc3wtbfmRFn1Gt6cy3EJuETE8exF5gO8ut/WzDApZ7IdhHCjSTpE8++AcEzYxQzR0Ep2ZT+LELckRP4P+8/A1r/EEFdNqNXu4xmkpmuUKOuoCRnjL4xUfJExPEJtJbAQCURAVbIdZVQ93BrNbmW4r8DMBAVpyLcouuBFxioq7irYTc
sig: oUqaESuNFiMk7SLqJZBNO2s6LKzkkfFWwT+BA1LLDKKY7zHT0fUU2tMoq82/3/UsC6x6ZDJ7MNp1fG1AOibCBw==
---
entry: 73
seat: insurgent
do: remove t360=insurgent-rumour
prev: /2f6ugn0vmC1h55/eYLNQT0z0rOYd/tNwUDu+UNsK8E=
proofs: AAAAICcIeYg4/ZGwQfbyE0VMXIXkXeEOUxe6waI2XlkdtpwBAAABoA4IaXp84xy3M7nYIrYhpMOpJKVedKg2af1dxh1b9acAAXdNBP1uCvCtgQGx9sYOgqMytcNpECAkHQYR9c11gWENniQ2sbVKSutTaG9azKm10DUzU4EHawPSuqeCive1mgp7UjRm/2uVFXciJ1szQ/CD7D+mHYblPQItB/Ho9m74DH0UaoyEPnXxY85J9shcr+Twshs0k75Ekbw6GWUcaAoF3/zifTVJdE5i+eEzbg19I2y9C4BKA88XtQeYYGJ89wR91qf2NBG7aRRx9tKOCGBNUvCeBpqtWUTzzf8uSUxTCqUAeU8blpQIJ9ZCAG8L65nNgtj1JpQnqNJ4B+JOKWkHKm0N5AuKLlfnu7Aoc+4p6CDi+1l2iGMteaFlZKgyQg4N3mnrueNRaWQyVSRp0iwyWnYWyMnz+irNS+4svhvSByoM6MJ9OmSKr0P9+gNYiFABzN4H1NVZ5CJ8X9l8QFMMOwu1/xJotOl9r6mRHlEYf7LyQBiE47BwvGaLctGSgA/vMUTnMa7So7QsIs5Lrkv4uuvPxjc0Cc2iVtCMxr8g
sig: ex2DD4fKJFcR+vboPMiJRfvUjFT2dVIB5HCTTj0ODj0gFeW4LeVoywexRrT8B50v8wv5P+5IzYnqk+ocAlSFBQ==
---
entry: 74
seat: insurgent
do: commit t359=lashkar/mobilized with t354=lashkar
prev: wjjo6QZbMycj/+0G+ddHGXvttgUKrKDACvz8OBi9zy8=
proofs: AAAAIMel7Sb+MfxG82X0LASplHInRwsxhSWaP8XUf94zJ8MNAAAAIIgeasilVLsKBq00qiELILwPJ+Q/O6IHxRfXaB+Hea4N
sig: mYkcPVi57O+dCQMPg3FSJTiulpzKCA9FBjim3i3vHCYM0w0F/XlybKRvv/4m+HPuFMSgA1OPIXedrewHWvw5Aw==
---
entry: 75
seat: soviet
do: mix
prev: qsE5bDM6ap8Wzs9/FXA2Dvh/RFpjes0PRsSXI5RU6qY=
tokens: 4sCkIydXQkB7NEQVIgzmaTQP0s6G2SlVjc0BtgQBoUZI00+5BK7Zk5DX/Gr4vpA4nu8oVFmGGK/foknqEluLDzJGU3eUwkG29P1FR3A+K/AaY8e6nL7XmU4eWlOzBIAsUIRFlvZNR+h1hqIi4da3h3MnDXbaRsrlCDekweV3PCj65L7unuLG6vKwInbOZM+E33ANZDpOa0/4F+rtW8qqWTof5LepaRUE5pb0ZcYG5gCGyQaFZaC/K04aW1nGr0tE+jl0bkORIRpcvTNmHyR7BFTPpFHUAnSNSf3zYZ1Whg0=
sealed: prjGv8nyUR+XtVNNKBxQHNGFuE9cvnPiSYCAAPdpo0RBo72gdE69DEPRTTCRzb6WP8JtbPfDnj7Uyv3k/+Cup/frxxXszgvcgc0+CWzKlg==
proofs: AAABwAzarcNbjBEAS128XkT65rFrg0F+0qAeLo7UpllmE/21DzCdbbXm+g60GvuIHHhLJYw6T6rES0VBScAOZ7p6MMUA7ZBgIU76609OI7Cee0BhlldB7G1yw9NUzfvOpO+qZAKzuuQycN2DTNnQBxWxRCK0GdjkAQT+E08whNaxXr2qDmczcuB5PlkhVrE9d6vauiftssE1fjs+77J4lmDMCNcMv/LvxgtU4eBdEqcXTS2HFTSTxhrGZb+7XUVb5wwHFgoU20BTWohjYeHQFJAIbMaMy2y8rZYVCuMsmb9fWOMfAr+SEvf8dvHhZjr+oQ93JILmEvySj2/eR6ODiGs+OXUGmUsayrpYIamyJMQWHs5G2ZOyJmPn6GR93zksw2RZVwBZv6v6n8Bpbig/g7C873xtl9s92PCxZmMUaLn3pQrzDG75KLveaI54KGL1rjb6DW/6dpUTsG1fXaKy3u4i6uIGpBWxxTHVW7dDl+GqHGkIyIy2inCvqdz7f9dq6ZRNlwttHraUgAwOI1do2eDkyKgsY8TMRDcMHrT9Tz3WbMnlBpi2axM2SV5AMj4dTSr2r34y8Ln8T07a8g7ODuLRb70=
sig: dI37Qqz84f0h+Vcu8X9JI5s+3fQVJh//PSpQNACLEF9RX+92Y/GTcFl02lasxM69FELk+0jAS6jUypWSCw2/Dw==
---
entry: 76
seat: soviet
do: discard t366=infantry
prev: 6N0vs2uo+hXQnaqfx3SaPtcwbZWk7EYoRISjhIsRmPk=
proofs: AAAAILkhWaGmbUwf+WRRO8FAljcHSm+9AdF3bP50lsUl5KQL
sig: Ej4+f9fCAC2WbiVER/gl6uUajyI5zDrAf4Kt7SEW1k5StkeuaSVfiXaDeQ570cGbvPg1lOwFS7ph+yx8uzQFBw==
---
entry: 77
seat: soviet
do: commit t226=armor/mobilized with t363=armor
prev: L4L1S73oEMCvHXE9LSZhNvqCKaq94jdmf+65Sg0QyuM=
proofs: AAAAIFY+P0c3GMNYJnKo/Wd44QuQocdu5miP0gWORoX9LQ8OAAAAIMIw8M71rtofb/SAQWw+e0wZavjR7V5cJ6jsjLIV1IQN
sig: nYK//5KBd9gDM1H2Hkh1l9Tp/yTYE8SAGZnsUBrm3njeSYsl1VyeUMvJEXJK+20HJuY1wWUdzhbEfHtPBL6pDg==
---
entry: 78
seat: insurgent
do: commit t357=lashkar/mobilized with t353=lashkar
prev: 742g2LRKBbboFoXQWckM+Y4kfC8XGsBjkmvG7p7uShw=
proofs: AAAAII7HG8k9p69mgs2ED6EG2SxhhH1gXBlwqRHBHXL54GsLAAAAIOcXu96p3BCtRaQULQltg7PB60xw17y8+AS7NAhcU6sP
sig: FUX/Dv87a7yRM0ZA1rUrFKBjuzS3zgi3Ldv5wRmOBmqcVUzGfSv7PN7yrrYqyQeJbSRF9mv1us80J9SxzGBkDA==
---
entry: 79
seat: insurgent
do: commit t361=lashkar/mobilized with t355=lashkar
prev: R92mhQHdurc22v0DVGivf4Aj69QSWXwpQz+Uughrt2A=
proofs: AAAAIOj3XDV35zQtxgfyHxJdALvQdCxhMVNfWL6caQfs52EOAAAAIEwn8u2On8kKao+YyYN5umy3TlZMcc009vP4M/vUddwI
sig: 1PWkUXRv1NsmeITkoMsHF1fsYA3siRjpmUGSUpGFkXW2dZ37lNxo9CiWiq7iwsam/z/Uf9dijbE2MTgEVQKrAw==
---
entry: 80
seat: insurgent
do: pass
prev: IfkH1uL7zSjSWTus0xpf4orx1rZQLSkokU+95FqlEVg=
sig: oGqIwXrHKStU0BIKDonvLi23R6BHe/lMLLseqp9AIhZmlPbFDncfMlZWLxXYlR/Sy0HsfMPsSSgH0cByYvgPDw==
---
entry: 81
seat: insurgent
do: show t358=shia/mobilized
prev: 8+ANadUdvuy75ug5X9E0pX6R70r5xq1jN9F2qaAOopA=
proofs: AAAAILVFjcrKsNvvJu40NhRk34VnEUHeg1+itw4UkpFPcsUJ
sig: MwKTWr/UyArPG/bQOYmIPmf3RqYQDf7Q0Z3IOCBPHRumYNw/YGXm+jmhzkGNYkT8SH7AtXRrL6oOjLV/JOMIBw==
---
entry: 82
seat: insurgent
do: retreat to bamyan
prev: A4bZBnuZX5J/ao/mT89kYQE0rWC7HcZbMVw+pDpyCAc=
cut: lzPeZeFIBQ8Cj/kJTkJ9dxajNRkTHEF3HRpMwsFGFTA=
tokens: +AQSOXmo0guF2cZy76PevS0GBZWmYLhW6/NUVzYFnQ3S33DA9Qqoy5LUnN0EHnnidm0H014vmjDcmVGgbA5+UuQW6UpxjpMIH85vxrY+jU8tS3/4z8IuLaEZMQTugIVNEGf0SadZzR0r7Va67GIf0eeHwMkCR/bs5YZ/ICSkVnA=
sealed: TmuDtOQcBbzlTOKQWDPgPuxnDSLAOCtHUWOk3XauU8Umt2g9R2+G3nbpLRPWFXWKegkAsdhKbdpDayyBWp1DbduhpL9OIgsNLtRWPA==
proofs: AAABAA/ECfyyaVDOX2RUqQrL1aM/RBybXL6iIE85JOes0DoFCwKI50uDrzJkB7dzoi/KNjix5jmpLaillrFfFvIA5coNGOvv7XCI9ruU1heYSHV3Qkp9ld0Nv0Z7lHF6OiwAKA68fb4jS267feKmGBv7l6RL4dtrRlNpZwrg/L8xwg4cBKIUWRI4L//dWUKRAN1qlzsXuTnZfWubAPRRP36gyrsFN13P0aV8rIWV7a5MtrJ3iaCZexIyr/LzgIVvhVUa0QqKvYNHD26SVDChQMYzdwqytjb481TgNNxuy64uGoltAviJBp/7Y8exNLayGRejcgETIAtdt0r+I4F6faEvSVM=
sig: 7cYOBw6/8Nup9Vwv3ZOHb7A/bnGtHxy+G3cpw5VoAnMubbTj6zdunkpMaCSboaWmc7bGi9vvaS8dbZeXlWy/Cg==
---
entry: 83
seat: soviet
do: deal
prev: YdFPMPz3lEUiCL7NbWKessaJB+VbLBBS3g28BncddL0=
cut: BukZ+kno0DbxbhBiXH2oSGXvKqO5H2IKAE8MvEGts7s=
tokens: xkhMc8MZ6RZ6SbfL/FZgmm6nKReXSLNEoY1Zuvoi4lnC/hogknT8SQyr8gHH3Gz532HJF6suwd0esidZo43Fa/o81wbnMxn5otyg8jY0eUz+JiawMsYz2Q7imhMLKj8t6kAl0dtsctlajPkilFVeJ7gUo3m40HhqifjD65PLBxVGQ+9s2Rxoi4uKieMxuVp3eUGDp8/vH6724A3//FlNYHTh+EH6Z3IiOHzxhAC59a0cc+lCTBr3wdxsdUDJMRQLEjkT4nShrzTWx46E6d/Pkp80YzO69RzmFX8bx/2Q5Bw6moco2zBTVuTipI1Ol5vUMVVOzXisJSx8A2uOZhr8Aw==
sealed: Ot45OfBqgiodQ4cEmEbcPAo46C0DOYNadDAavbD+D3qF2Tf0hn6YnslhF0gR4FpzDQvmV/6PkPhA/joXGw7Jh6QtFl6jJUBK4e00qbI9SJU=
proofs: AAABgAgJilczsB5W0H5pV3BhINv57Z8QrjaDiKeV9nZ1NECsAz0OMUoloHPJcNjMOL0pS5CuBiRwsLmS18WstpiqpYgMnRVsspqWTLVWF9zjt/s31lM1m76BEWpIKITHOMu9YQLXSgDtjFh7cFytpn8j1KV1ywxDIJ7d6HJ9RYl1NYDAC9nMciU7l4lTyGdG3D1wvzc3fpQgwe7EprwTJ6cwMpENLO2o6hkWAyQQqiLs3PKf0Htz2Ka+6/X+zTq6EEfXJw5dBMVtYpIlgmC8zM2lvaPN0p/8qXJI6nrT/l9nHhs4DjRvP2ja0ZSWFlwMMjFRTT20sRKhJxDI3cU6imgcu/EKxxQoIvgF8KrdToD/TRUyjVdabATI7fIBmbXYiQK+BAJm19lWHUOl1xwy90cs8fnQcQR3tfqSmBd24r4LrvlCAqQiSUoY+Pz5U3qBWq2XXggNB9E86N32uhDzbTDpAd0D+bBuCzrnhkeKnVIPRHrgAq6WY/YgtFURiq/tQWSvmwAAAIAJ0wrnzUGQ+yKl9hi8UNv6G4xzEEUwRo8NKjw1P4nltwYs+B89BoqiCfmH48ZkCrn53Clg8cLPts0/5tc1O85hCBJIe2xzFrNf0Q9Q/rzEt37x2yTRE7bFzr9j5y9tCB4EPFwaG6tdmqbbiUOnxfu5Pn8+TYJtiBcja1NV964FiA==
sig: /7eOZ8/kwQNoxGbZ8KQ67bpABoMzqUWnEGeokQLulzSD4WDHrx2PRiROHb9sg4nVGl49AEJ+VX4chz6c1905Dg==
---
entry: 84
seat: soviet
do: major discard t373=infantry t374=draf
prev: DUPT/XE2NOBH7clm90h5kMT9g7J0DV099iNZ/yptwTg=
proofs: AAAAINNkFZ96pIJ6do+WkYMPgyKDN1R6NHjS7fHYTuKhV3oPAAAAINFDkYGCBpj10vjBmN2i9R/w3F2EDRGXKPjC9foNhtQJ
sig: qw4CW/Gx2I6Rg2DfnNZMmeRNwvOfKiBxA7yMS82cmw3wDfPj4WjLNU6C4rob85axOtbzo2lXXHoX2GryV4r8Cw==
---
entry: 85
seat: soviet
do: move t301 along herat kushka
prev: szFTibBAiBuj1VfYnD2iqqEj+265y0jaAhP4j/9Tyd0=
sig: xHI7Qi2T927UKSB186j14805ETxyt9zWtHQfHuZ8SUZ6Oa+ABi4wLn33AnPtHi5zi0UGItwRxgrbfGJlPk/QCQ==
---
entry: 86
seat: soviet
do: move t348 along kandahar helmand
prev: y9NivqOIJaXklEgKpXxxu4etRxIlpo5DnrIHhIsIvFM=
sig: 2qoc4I/74x47tVMdejunSbQOPpsGtTNUYJufK+vbB7FUhIU3b3Bd7peZ0bjXQQqjJtmO1uI9jEV6y4tpcEuZDQ==
---
entry: 87
seat: soviet
do: move t225 along shindand herat kushka
prev: tV/OidH+2PX22lI7jjXJohe/bdvPfS/V8QJ6v8jJBXo=
sig: LwYn1I2MsQd28yMqUSaOPUaeUcnREgmP0mz0wTaiHL20UfASkZmwRbzgE4NVKnASzE4VoMTI9SjWGpt3e85mCw==
---
entry: 88
seat: soviet
do: posture t300
prev: 9oCplgPssZEpO5BuwJ3nYS9QiNv0LOxhOOY6WkSTK8g=
tokens: PnInQWk2j8MI+K4Qi0JkqSLN/8F6+FdLjc72ErowyVg=
sealed: +x30pAi8brCer7OEi8b1Ps0433DHJoK246Kdc//4u1+SZZ0W53znrdiXL+Pdz1k7AEeF989es7I/Jl4nc+gXK+hRELKuSkZgMg==
proofs: AAABQAmbK45uvh5K7YqL/K1uxgwrgwdzYv6+3ChODlXgIpOcC06yljdOxiN2V4HSHI1sGZ5MoVvQO66OuNB3IJt7uUQMU7ZCpD+UDIXmuIUZSpgK4CXtlfH4IIzt3m+Tmadawg4PDChMMTjH2joAxwp83iieVleejSsPab0qCV+dJDSfDKTfO9ME8b3V4ifgkvziCdS0vr26srYQ6yYYN2ERqmoGzLwHBwyo7VCkvEuPWbqYAjqQmvnjiYWqgzW0TXm9AAfTdlnOZ6Dh3RJZNjKcu5dwFhoZiy+Ixk0/TwQlHQOsBa15KYNMG+2+Ej9I4jeVCOq2p0+Sv+YRYXGzxRSWA5APDoinywsAzWdXXQ81x+/9BtXrKqjH3zDRwQ3xuc1yhAsO9A93G+2JUmQf5glcfN8dSpZdFrYsKZQfBXAB3N81
sig: XEqsywqhopqCzQrvmTz27y+hdkdAAqYnlcz8HIRfZx5BuZfqoHKqdhCJ2gjA0qt5wEO1l7Obj8UByn4etbvNCw==
---
entry: 89
seat: soviet
do: move t222 along salang mazar termez
prev: e/e3DhQ1KKU3EXu/5DzORguPSuPJY85Tdh4nOKUbpb0=
sig: lylrNWA5QpTKoDVYyMffETSynO1JKgDJba1SRm1i97l5OYq/wVMi2riy9BkS63BDMfhTJjyLt6GqIaBiPxHGCw==
---
entry: 90
seat: soviet
do: end
prev: tTXpke+gNxxfU100ZGcvqXUsp4Lvk7nCdOXQSY3bcA8=
tokens: lOsKQPPGbscDhNm8gpN4Aj07HbvEHqvuUSdc5/hdxHpkm4p5RPBzhyMu8r6jedQ8trQFbEWUh/SpUqBfEIUOIA==
sealed: p3D1Evlo3rIXCGzO65utQfKYXMEtReOnwlpxtPITj44hlVxPgoTx5kYsWtKJ2aCUJLlgW6584WqDQJupgEaeSU9PvRGYv6tFVNg=
proofs: AAAAgApC3VHXB3aWzZHbzIqzfUE/PJh8qNh9ZBWVEhqsMwUbAgt+2Q/oQ8VJ13svjn13y4eel3c69NvLJWSQ4QQuqV8INX4/Iv20Q+Tfa4uZu4Dt9Kc7s46F+dyUomQo67hTRQWwMsGQSvMCaC1hidhod2obEnT3hlKXhTYXfzddf3HY
sig: rA7DxdW2S6BHuXkgW3+EPqVJmITSzlQiUmH+jhkkNchtd/IzH9V6Hpp95XECIGMia6XcOJoMDL2Wn+YqmLTjDQ==
---
entry: 91
seat: soviet
do: fight in helmand
prev: oJAvMofJ4Q2QVw3MB0BExhINRNlObbBrH7fERIJ50mI=
sig: sp8dZtkEuDh2ElNwEQiWknL5NLHYpkD7YHkSsrU/INCdceAfbcHalUvqASI3ebvZJpfZ2Goq3K9o3uXoFvfLDw==
---
entry: 92
seat: soviet
do: remove
prev: ASsFvPj+PkQlj2QtbEzBouObtF9ZXEjtqDy0AJQ8p94=
proofs: AAAAQAmNmLdSCsqvW0aOoWazVJ0nboUzpVveDzRk1eaSu+MsD8IrI09UMfiJnnDtayLyEcUAkccR3r3akYmX1W8cROc=
sig: /dqaI4q7UySzERxkO+Ckb5CtRdAt7PE8MC5tX1jAMVYoJ+KuSqUeZKPvv1GLrmPqANBcYKPL1jYrBS07vTdoDw==
---
entry: 93
seat: soviet
do: commit t348=draf/mobilized with t378=draf
prev: Gd7fpehyAtv4fEoKGSaGj6Wy3E07xvtVPoDUCbJjJiI=
tokens: WNxPI49tgJJz5+8ohAX+Ujp3Nz2OSgfE+VLx6tfS4Dka0oTu8qi8t6Nb8gVTCp8lY0JeV63Zb2MbmhbNwBAaIGjn2AGJwrdVyhJHgnGGzONmjgmWt+sswTpjKEa/OUELqoWgyLXiBf86059wYIutMajbC45NwMWR0eCv2HCknGo=
sealed: V0X+XySXwylwU9ajP5PdqzXhEBQdjPrNDaEpAJQNRA5wRtQLGHZbwsv5PfMFc31vDNGwBSGxBQejZUMMjYghct+I04SPFNG/AitINA==
proofs: AAAAIGEFXm90iYtBR73BYG9YJB8e/0RD1CQsXiNpVOJ523oMAAABAATE0YLSYfKaMVWjgZcfieJqXyKOiUES23MiqbEJj5QGBYdbe3xtHGiwOAwvadJ2wTTCOVfpxnwQDNS/hw8sb0gD+yC4efFYbeRyWDE69dULKbjzjIMIOuKLktMa+5Wm7A7uo3cHgfxMgWtuQiFI8kDtIp4hm1H06mflGYkzUjK1BEEYfQTgSDDriHz4a7IfTuySyW0zULXPF1slVHxe03ADuR400QtyLse2wc0/tEOE88xBHs5qVSIlEmj9ACUa7AtfWygUhg2CpRo7MfHpbilwsWTUUVQwu7SAx2r505HhDDP8/7xE2PIn79DG3wjk3F4iAkj8dbpx/f59ZUUENys=
sig: N57xoHwPlB5ZDVhTlqrZObpJAK6ddVnDc1FMMI20EBFdF8SCz9F6udHrL7gzFC+TsVxXTde2sbnB3kgdBiO2DA==
---
entry: 94
seat: soviet
do: remove
prev: Y1FTWNbOMdKgDkaSt/pwyZWNPFomlVcnhayDqkeTopw=
proofs: AAABYAF638ixdSyuQnXq5lr0VWusqKchRJmTWy1wIsv7c4ymC6DJngsZ+3j/TWp+wiW0setX3xzHpuiOZiNMaOA2jCEHEidMTn6rP6v893JANVA2JTVWhG/5HIogvv61iYsFYQAW5e8E6es4yVhza0ZDx9lxmC7VU/W4KF4hO1qkQsKhDoAnxqLtYREW+6RGl6H7H8DjT05nqXrYqn7QYdmzVdMOT0dW8V7toICrhhxKFJK/mJkyaem9eoq4WvWo9m1TKwqzIFo5qqRXPnoarry/9M+i3hnlM80rBJ514Nz3rJrCDugj8I2bVsPk8fPmp0C/NFlBZjYGeum8HGSwc2ApkrAAN0gataNwTzLdDRwjTIOGRQhd1Bm0yCuJkV4YAvDpygGA5fl/LAyx2VkVuha+qSELd2vwbeFwmX73Gi6cUJMRBH3GLvT9GOGSe6zCasB1mLbYyQoecisDXpKqDiosHEQ=
sig: S9U6PBT2p0h0/70SqINsrKrEBUn6a3imHmu8rV9YNAomVDMrmMsnNYi53pge6Qwpn4Fs4noCSjCiTzS1xCd3DQ==
---
entry: 95
seat: soviet
do: commit t383=infantry/mobilized with t386=infantry
prev: VJLwhph5V5m6d62VMI97QWZUwliOaAxhRbaupCkiRxE=
proofs: AAAAIOvBxFiKh81+hJnJlhYgxV7wvqZFq9S/KuJov7Fy5KMHAAAAIHhszWpdvd8RI8VV3iRJYPRZ2mHH4ElmIUGx5zXNShIN
sig: BJrsfcsmwO9c9A3/577cfd/FUDyp1GxCQbqUa8nDNy1eGbLFpko6/pYptK9a/dddBLgJu/O8Mb8KDanuIR15AA==
---
entry: 96
seat: insurgent
do: mix
prev: W3lL4Ojzo330t26WlO6dZIbc8o8VCLy5le2SaHo2Zak=
tokens: 1JOl7AJZrl+bxX353Z5fXY6dvghYddmV4dIpuFiCKWCgX//QYz1ep3eNcsFn5gtJGVBpT6tM4i1f4BI5QP9+Pp7wjgaImmFMuV9E/WDRafMQh5vMxoK9BKRF3SA4nkwQZJ/H9wN0dvQKUmrBTyH44hkFbkzRDgGeTC1rlk6noC0=
sealed: +u9B/5Q3gQ2MgHKqIpO0eXZOobtaq2s4f8StTq9ReVppchemUO8lxaBjv7XCdSw5a9eY9Nba7WAv487wpzteNhxLVnScDABxvBNxwg==
proofs: AAABAAzJAjqg6zRRq4XlnBA9kPzXhpKcUdtF1+fySujp23MqCzIzrxXpAh6YVoYir1UG7RttYytWYFYL4UUzbRl+VtMMA6i69X/qErX1i5YyMWIepRScuTNMmPplt9qf9OlgKARNJpIIiikkY0vymsrAMEpvTFAVRmWIth8aL2IW7LncAjU38QldBY8JkUkAGgo7OLf/mnEabJLUCI3u3ov/peEG8YUj1v7NlSF/LR6YBuSjk+NW06s2dBfm9KIRYnS2Pghw2LXTFpu2Knmf68RbFX5IKUvxuaHGkLuD9GcBwqy3BQo1bgOfCPwjrq22WWLdsEONMVLiUn/8O97oxBVshjk=
sig: b2fo8+WPcXtUdirD+z3lXAZD3YURigRykvIBA7Qk8d1DlyGfCk6F872NxI99bAJ+hZNSjtxBS1powP71QYiXCQ==
---
entry: 97
seat: insurgent
do: remove t341=insurgent-rumour
prev: gmJkGgdAEk4lrOFu2zzcHENpFBu51P7KHD16ZHBQYI0=
proofs: AAAAIPIRznuxAj7lpr7HlbA0mNL7G7Jsd2lcbs+IFPpxXrcJAAAAQAdWLJ8q+Z13DjQGGMNxuyZNaV+XwpFuOreT93cPBNWeByUo0UDhhnyxF23LRXqYXiIualUCI+iYiGjC6lIq4AY=
sig: Upv5nFnQ9ehNY0AWpHq3Y8YQKOrO/3i4wCJpU6QRzJbM5rRare1nEA+hR5fBDyAdI9pCh/fDcCnkdjGk7qJTBQ==
---
entry: 98
seat: insurgent
do: challenge t388=defectors defector t284
prev: MT9V7QPWTvhgtG2eua8gOuFqfSqdTQRxV4tn6Kz6ypQ=
proofs: AAAAIG7Yey0grj+sYpiLruc9byNG2Ls6yY6DjB8MKDip9IILAAAAIHIJAagSon77nHaM4FRMa3/i4Zr+74ehvRElFmXOl28I
sig: yu5qc14KV6wtu4YoEfyssWCu549P2+ha7q5WvL3JxZbbwXFrLEheIY/FitlStkz0BooosWqoVBjIvRut0aGdCQ==
