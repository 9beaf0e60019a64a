---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: 03lkr68F4efaMQ/3vWs2tRcj3MzI1lsOtR+mKK+BByM=
salt: LpKWi45ZjAbLhPd8QUDUmZCjbl4+ga3nDc95idexQrM=
lock: omhLlNpRgeeA2KINMHws4hv11o9CMtpH0yNuPXyqNkc=
ruleset: '{"cards":4}'
sig: GI63WewyUWcu5uCS2gtlL6T3ORh1nU1TlxpOeJQ5nmxbpPcmo4CfHvA5QVqfVQ5cZd9yFs/NRcIpPUVL7vo5DQ==
---
entry: 2
seat: east
key: JFiBxHWBqqddnTe+DZprRcY0HXxBXdi7lyb5fLcvJeA=
salt: yuoTCUqTmfwoANVlEBF2AxRrbehhvG6boysxSWmGLms=
lock: goOPcB3jo32OfXUIhuTWZ/mu8I2gshc6KskFAKoEWvs=
joins: G1SXf2gapTIAtyGwhVx6vIDRb9fWeEDCtY4quLh8eBQ=
sig: ekLpj0oT2CKGixsvpJ7xZnaUJE7+d0+/1O6mFbwGNpZKdWL85aVcJ0p6Jre1rE4CIp9TfSB32EAn6ydYIZRMBw==
---
entry: 3
seat: north
do: bid
prev: lwqJUg/lXrV8rUVm40OIBuTVUs1N0fbKaLiJ5OvfhkU=
tokens: 5gRyvQSyhGkscEyxpIMQdnJ198bOAmBXu56FGaSGtUU=
sealed: LXnKBCSNTXrQkXg+empv+QauCkhb8jJlPjydVMCGPn6WwuJeLgNCuUjTM/+DWybnfgP+xsyVN+F1yUVdzloZX/ywfkgifCi8KA==
proofs: AAABAAYeTNjoH2ivIdIWauB0SUoT7955dghYMVJ/ThF8mi8zCJpiRaoviEjDi54FMP4hmFGG8VE/1+HYyCosIErGZcQDhdyhTxTfbCN2wm6My4U/YxCUtT87vTxcnWHK3mX5RwqibHGjpJ2oT3twccARCbj4tsvFDNyVGw5/hoTZ6v1qAa8xuk2yKiguE7WrgVxUxo2DgnGVgrkX33rxIhMluP0BRrOzutwl5FtoewUfiYeaNpGih53w3tSF8QJ/bWHniwt3Wq4aNHdRr+9ke+7JrwYr9S14aZ6Vwr9nYsQ+Uk3QDYgN/uehk5ZHs8BeEiXO/o4/q4KA6IcEq4h08Vs3+ZE=
sig: yyybKQJ93eJROxDhda+nrz5Z5rH5mTY9+lGe6mlin4jC+fTBObQTQBqpCn9lbCrOoqn4l8WJHGkuk7ENeCo5CQ==
---
entry: 4
seat: north
do: bid
prev: +xcFFTx+nh+gm1lTd7OmW+lewFrAX5R5zG4T28N+OZQ=
tokens: HsN2N2QaDqd7uvXJsq7tXtKPF3zDvW9Nie2W8EgbeHY=
sealed: 6WHJnwQZrdDkn0J90FBtfz+yO4ZmXOo52kLud9fXraFFch4x0r1+X/JVCWiQdY5G6SQrNphAAkPceXQyrmZxxV8OVr4xEo4tlA==
proofs: AAABAAtyDva7m5Y7tDb8zIADyYfV27GokLetpMWmT9/EfaVeCZuEFAy052DD9ONzB7OBIE9WZin5XiNpuyCQuh3pdHMJHdWp/MJMHAcnRW59tzkRS8SY6GW+8lZeBFoBy3uQiQ83iQ+Chz8R8qUImHdFbunoxIEbOEqyIBhcs696oT+BCoceZ0BrQc2PfecmnilIjOIykr2ivz5hesmmFaaAAAoBESo3Mo9cJ3oAUH0weOsqX/OJ+0xfAdQm68gIc87rKALT3IlSgmHHBm+mhqo6sZvrlB+EOt5XCpHN7MB4hFK0C4UPKzgL8qITBPwuhHEfN/vZBPrd4W17UJw+s7cUyvY=
sig: zn89r2jEQGusAbXuHbR3yFVWXy5RFCi6/o8GzJ6yVWdS9uz8xd/vUAQsYYVoLCQ4wlQo21s0kaj44mjMWMPZCQ==
---
entry: 5
seat: north
do: conquer
prev: K1tpagUGUeuMsjYoTYfdy14V2LfTnzOpp2zABqIrqBE=
sig: 6t2gnCJ0kJrVbubb6qe6FAzZwT9PhMyWZE0AuEzsxlgeu2QzfmBmzevFYLTYU+Sq7Nwpf4OSRq3zQp6hFdnhBg==
