"""These are the messages of the members feature, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "serve.serving": (
        "Serving {path} on {host}, port {port}.",
        "正在共享 {path}，地址 {host}，端口 {port}。",
    ),
    "serve.fingerprint": ("Host key: {fingerprint}", "主机指纹：{fingerprint}"),
    "serve.connect": ("Members connect with: {line}", "成员这样连接：{line}"),
    "serve.invite": (
        "To invite a member, run this on the same ledger: pokerledger members invite NAME --role scorekeeper",
        "要邀请成员，请对同一个账本运行：pokerledger members invite 名字 --role scorekeeper",
    ),
    "serve.port_in_use": (
        "Port {port} on {host} is in use, perhaps by another pokerledger serve. Stop that program, or "
        "choose another port with {option}.",
        "{host} 的端口 {port} 已被占用，可能已有一个 pokerledger serve 在运行。请先停掉它，或用 {option} "
        "换一个端口。",
    ),
    "serve.port_forbidden": (
        "This user may not listen on {host}, port {port}. Choose one above 1023 with {option}.",
        "当前用户不能使用 {host} 的端口 {port}。请用 {option} 选一个大于 1023 的端口。",
    ),
    "serve.bad_host": (
        "Cannot listen on “{host:short}”, port {port}. --host must be an address of this machine, or 0.0.0.0 for all of them.",
        "无法监听“{host:short}”的端口 {port}。--host 应是本机的地址，或用 0.0.0.0 表示全部。",
    ),
    "serve.bad_port": (
        "{port} is not a valid port. The highest is {limit}.",
        "{port} 不是端口号，最大是 {limit}。",
    ),
    "serve.bad_host_key": (
        "The host key {path} cannot be read. Restore it from a copy, or delete it to get a new one. With a new one, members' SSH apps will warn that the key has changed.",
        "主机密钥 {path} 无法读取。请用副本还原，或删掉它重新生成。重新生成后，成员的 SSH 应用会提示指纹变了。",
    ),
    "serve.joined": ("{name} connected from {address}.", "{name} 从 {address} 连接。"),
    "serve.enrolled": ("{name} enrolled a device from {address}.", "{name} 从 {address} 登记了一台设备。"),
    "serve.refused": ("Refused {who}: {why}", "已拒绝 {who}：{why}"),
    "serve.stopped": ("Stopped.", "已停止。"),
    "auth.code_gone": (
        "This invitation is used, expired or mistyped. Ask the ledger's host for a new one.",
        "这个邀请码已用过、已过期或输错了。请向管理员再要一个。",
    ),
    "auth.anothers_code": (
        "Your key is already enrolled, and this invitation is for someone else. It has not been used, so you can pass it on to them.",
        "你的密钥已经登记过了，而这个邀请码是给别人的。它还没被用掉，请转给本人。",
    ),
    "auth.unknown_key": (
        "Your key is not enrolled. Ask the ledger's host for an invitation, then connect with its code as the user name.",
        "你的密钥还没有登记。请向管理员要一个邀请码，把它当作用户名来连接。",
    ),
    "auth.no_key": (
        "No usable key was offered, and there are no passwords here. Make an Ed25519 key in your phone's "
        "SSH app, or with ssh-keygen -t ed25519, and connect with your invitation's code as the user "
        "name. An RSA key does not work in an old app that signs only with SHA-1.",
        "没有收到可用的密钥，而这里不用密码。请在手机的 SSH 应用里或用 ssh-keygen -t ed25519 生成 Ed25519 "
        "密钥，再把邀请码当作用户名来连接。只支持 SHA-1 签名的旧应用不能用 RSA 密钥。",
    ),
    "auth.too_many_failures": (
        "Too many log-ins from this address have failed, so no invitation is accepted from it just now. "
        "Try again in a minute.",
        "这个地址登录失败的次数太多，暂时不接受邀请码，请一分钟后再试。",
    ),
    "auth.too_many_own": (
        "You have too many connections open. Close one, or wait a minute for dropped ones to end.",
        "你同时打开的连接太多了。请关掉一个，或等一分钟让掉线的连接结束。",
    ),
    "auth.full": ("The server is full. Try again soon.", "服务器人满了，请稍后再试。"),
    "auth.only_ledger": ("This connection can only be used for the ledger.", "这个连接只能用来使用账本。"),
    "auth.revoked": (
        "Your access has changed or ended. If you cannot connect again, ask the ledger's host.",
        "你的权限已变更或取消。如果连不上了，请联系管理员。",
    ),
    "auth.stopped": (
        "The server has stopped. What you saved is safe, and an unfinished game is kept.",
        "服务器已停止。已保存的都在，没录完的场次也留着。",
    ),
    "members.privately": ("Send this to them privately", "请私下发给本人"),
    "members.title": ("Members", "成员"),
    "members.about": (
        "They can connect while `pokerledger serve` runs on the host.",
        "主机运行 `pokerledger serve` 期间，这些成员可以连接。",
    ),
    "members.none": (
        "No members yet. Invite one with: pokerledger members invite NAME",
        "还没有成员。邀请成员请运行：pokerledger members invite 名字",
    ),
    "members.roles": (
        "A guest can only look, a scorekeeper can change the ledger, and an admin can also manage members.",
        "访客只能看，记账员可以改账本，管理员还可以管理成员。",
    ),
    "members.invitation": (
        "{name}, you are invited to our poker ledger ({role}).\nOn a phone, install an SSH app such as "
        "Termius, then:\n1. Generate a key (Ed25519).\n2. Add a host with that key and no "
        "password.\nHost: {host}\nPort: {port}\nUser name: {code}\n3. Connect, and accept the host if it "
        "shows this fingerprint:\n{fingerprint}\nOn a computer, run:\n{line}\nConnect once before {day}, "
        "from one device. From then on, the same settings keep working.",
        "{name}，邀请你加入牌局账本（{role}）。\n在手机上装一个 SSH 应用（如 Termius），然后：\n1. "
        "生成一个密钥（Ed25519）。\n2. 新建连接，选这个密钥，不填密码。\n主机：{host}\n端口："
        "{port}\n用户名：{code}\n3. 连接时如果显示的是下面这个指纹，就选信任："
        "\n{fingerprint}\n在电脑上可以直接运行：\n{line}\n请在 {day} 前用一台设备连一次，"
        "之后照原样连就行。",
    ),
    "members.unknown": (
        "“{text:short}” is not a member. The members are {names}.",
        "“{text:short}”不是成员。现有成员：{names}。",
    ),
    "members.unknown_none": (
        "“{text:short}” is not a member. There are no members yet.",
        "“{text:short}”不是成员：现在还没有成员。",
    ),
    "members.revoked": (
        "{name} is revoked as a member. Their keys and invitations no longer work.",
        "已取消 {name} 的成员资格，其密钥和邀请码都已失效。",
    ),
    "members.keep": ("Keep them", "保留"),
    "members.revoke": ("Revoke {name}, on every device", "取消 {name} 的资格（所有设备）"),
    "choice.guest": ("guest", "访客"),
    "choice.scorekeeper": ("scorekeeper", "记账员"),
    "column.member": ("Member", "成员"),
    "column.role": ("Role", "身份"),
    "column.devices": ("Devices", "设备"),
    "column.invited": ("Invited", "待用邀请"),
    "do.invite": ("invite", "邀请"),
    "do.add_device": ("invite another device", "再邀请一台设备"),
    "do.revoke": ("revoke a member", "取消成员资格"),
    "bar.revoke": ("revoke", "取消资格"),
    "command.serve": (
        "Share the ledger by SSH and a web page.\nMembers get the app and the commands on this ledger, and nothing else on this machine.",
        "通过 SSH 和网页共享账本。\n成员可以使用这个账本的界面和命令，碰不到本机的其他东西。",
    ),
    "command.members": ("List who may connect to `serve`.", "列出可以连接 `serve` 的成员。"),
    "command.members.invite": (
        "Print an invitation to forward, in the language of --lang. It enrols one device and lasts 7 days.",
        "生成可以转发的邀请，语言由 --lang 决定。7 天内可登记一台设备。",
    ),
    "command.members.revoke": ("End a member's access, on every device.", "取消某位成员在所有设备上的资格。"),
    "option.host": (
        "The address to listen on: 127.0.0.1 unless given, or 0.0.0.0 for other machines too.",
        "监听的地址，默认 127.0.0.1；要让别的机器连就用 0.0.0.0。",
    ),
    "option.port": ("The port: 2222 unless given.", "端口，默认 2222。"),
    "option.role": (
        "A guest can only look, a scorekeeper can make changes, and an admin can also manage members. "
        "Without this, a new member is a guest and an existing one keeps their role.",
        "guest 只能看，scorekeeper 可以改，admin 还可以管理成员。不写时新成员是 guest，已有成员身份不变。",
    ),
    "serve.rsa_fingerprint": (
        "Host key for apps without Ed25519: {fingerprint}",
        "不支持 Ed25519 的应用看到的指纹：{fingerprint}",
    ),
    "serve.how_to_stop": ("Press Ctrl+C to stop.", "按 Ctrl+C 停止。"),
    "serve.bad_address": (
        "“{text:short}” is not an address. Write a name or a number that members can reach, such as "
        "poker.example.com or 192.168.1.20:2222.",
        "“{text:short}”不是有效的地址。请写成员能连到的域名或 IP，如 poker.example.com 或 "
        "192.168.1.20:2222。",
    ),
    "serve.input_cut": (
        "The connection ended before the whole file arrived, so nothing was imported.",
        "文件还没传完连接就断了，没有导入任何内容。",
    ),
    "serve.left": ("{name} disconnected from {address}.", "{name}（{address}）已断开。"),
    "serve.dropped": (
        "{name} lost the connection from {address}.",
        "{name}（{address}）掉线了。",
    ),
    "reach.this_machine": (
        "Only this machine can connect. To let others in, run `pokerledger serve --host 0.0.0.0`.",
        "现在只有本机能连。要让别人连，请运行 `pokerledger serve --host 0.0.0.0`。",
    ),
    "reach.same_network": (
        "Only devices on the same Wi-Fi or network can reach {host}. For members elsewhere, set up a "
        "router or a VPN, and give its address with --address.",
        "只有同一个 Wi-Fi 或局域网里的设备能连到 {host}。要让别处的成员连，请设置路由器或 VPN，再用 "
        "--address 给出那个地址。",
    ),
    "reach.vpn": (
        "Only devices on your VPN can reach {host}.",
        "只有加入了同一个 VPN 的设备能连到 {host}。",
    ),
    "reach.anyone": (
        "Members can reach {host} from anywhere, if the firewall lets the port through.",
        "只要防火墙放行这个端口，成员在哪里都能连到 {host}。",
    ),
    "reach.not_served": (
        "The ledger has not been served yet. Run `pokerledger serve --host 0.0.0.0` first.",
        "这个账本还没有共享过，请先运行 `pokerledger serve --host 0.0.0.0`。",
    ),
    "auth.enrolled": ("Enrolled as {name} ({role}).", "已登记为 {name}（{role}）。"),
    "auth.connected": ("Connected as {name} ({role}).", "当前身份：{name}（{role}）。"),
    "auth.code_as_password": (
        "The invitation's code is the user name, not the password. Leave the password empty, and choose "
        "an SSH key.",
        "邀请码要填在用户名里，不是密码。密码留空，并选一个 SSH 密钥。",
    ),
    "auth.more_than_the_code": (
        "The user name must be the invitation's code alone, with no space, no @ and no host after it. The "
        "host goes in its own field.",
        "用户名只填邀请码本身，前后不要有空格，也不要带 @ 和主机。主机另有一栏。",
    ),
    "auth.members_unreadable": (
        "The server cannot read its list of members. Please tell the ledger's host.",
        "服务器读不了成员名单，请告诉管理员。",
    ),
    "refused.no_attempt": (
        "it left, or timed out, without trying to log in.",
        "没有尝试登录就断开或超时了。",
    ),
    "refused.members_unreadable": ("the members file cannot be read.", "成员文件读不了。"),
    "refused.too_many_failures": (
        "too many log-ins from that address have failed.",
        "这个地址登录失败的次数太多。",
    ),
    "refused.more_than_the_code": (
        "the user name had more than the code in it.",
        "用户名里除了邀请码还有别的字符。",
    ),
    "refused.no_key": (
        "it offered no key, or only one that signs with SHA-1.",
        "没有提供密钥，或密钥只能用 SHA-1 签名。",
    ),
    "refused.code_gone": ("the code is used, expired or mistyped.", "邀请码已用过、已过期或输错了。"),
    "refused.unknown_key": ("its key is not enrolled.", "密钥没有登记。"),
    "refused.code_as_password": ("a code was typed as the password.", "把邀请码当成了密码。"),
    "refused.anothers_code": (
        "an enrolled key came with someone else's code.",
        "已登记的密钥用了别人的邀请码。",
    ),
    "refused.too_many_own": ("the member has too many connections.", "这位成员的连接太多。"),
    "refused.revoked": ("their access has changed or ended.", "权限已变更或取消。"),
    "refused.stopped": ("the server is stopping.", "服务器正在停止。"),
    "refused.only_ledger": (
        "it asked for a file transfer or another subsystem.",
        "请求了文件传输等其他功能。",
    ),
    "refused.full": ("the server is full.", "服务器人满了。"),
    "members.language": ("Language", "语言"),
    "members.address": ("Host address", "主机地址"),
    "members.address_hint": ("automatic", "自动"),
    "choice.en": ("English", "English"),
    "choice.zh": ("中文", "中文"),
    "choice.admin": ("admin", "管理员"),
    "members.will_replace": (
        "This also ends every key and invitation that they have now.",
        "这会同时作废他现有的全部密钥和邀请码。",
    ),
    "members.replaced": (
        "{name}'s old keys and invitations no longer work. Their role is kept.",
        "{name} 原来的密钥和邀请码都已失效，身份不变。",
    ),
    "members.now_role": ("{name}'s role is now {role}.", "{name} 的身份已改为{role}。"),
    "members.cancelled": (
        "{name} now has no unused invitation. Enrolled devices are not affected.",
        "{name} 现在没有未用的邀请码。已登记的设备不受影响。",
    ),
    "members.yourself": (
        "You cannot do this to yourself, because it would lock you out. Ask the host or another admin.",
        "不能对自己这样做，否则你会连不上。请找主机的主人或另一位管理员。",
    ),
    "members.no_ledger": (
        "There is no ledger at {path} yet. If you meant another one, invite them again with --db.",
        "{path} 还没有账本。如果要邀请到别的账本，请加上 --db 重新邀请。",
    ),
    "members.damaged": (
        "The members file is damaged: {path}\nThe ledger and its games are not affected, so do not "
        "recover them. Put back a copy of this file, or move it away and invite the members again.",
        "成员文件已损坏：{path}\n账本和场次不受影响，不要恢复账本。请用这个文件的副本还原，"
        "或把它移走后重新邀请成员。",
    ),
    "members.locked": (
        "Another program has the members file locked, so try again in a moment: {path}",
        "成员文件正被另一个程序锁定，请稍后再试：{path}",
    ),
    "members.newer": (
        "The members file is from a newer pokerledger. Upgrade to open it: {path}",
        "成员文件来自更新的版本，请先升级：{path}",
    ),
    "do.change_role": ("change their role", "更改身份"),
    "do.replace_device": ("replace a lost phone", "手机丢了，换一台设备"),
    "do.cancel_invitations": ("cancel their unused invitations", "作废还没用的邀请码"),
    "command.members.role": ("Change a member's role.", "更改成员的身份。"),
    "command.members.cancel": (
        "End a member's unused invitations, and keep their keys.",
        "作废某位成员还没用的邀请码，保留已登记的设备。",
    ),
    "option.address": (
        "How members reach this host. It is remembered; give '' to forget it.",
        "成员连接本机用的地址，会被记住；填 '' 则清除。",
    ),
    "option.replace": (
        "For a lost phone: also end their keys, and keep their role.",
        "手机丢了时用：同时作废原有密钥，身份不变。",
    ),
    "bar.role": ("role", "身份"),
    "link.title": ("Web link", "网页链接"),
    "link.private": (
        "Anyone who has this link sees the names, results and debts.",
        "任何拿到这个链接的人都能看到名字、战绩和欠款。",
    ),
    "link.not_served": (
        "The page is not being served yet. Run `pokerledger serve --host 0.0.0.0 --web 8080`.",
        "网页还没有开启，请运行 `pokerledger serve --host 0.0.0.0 --web 8080`。",
    ),
    "link.off": (
        "The link is off. To make a new one, run `pokerledger members link --new`.",
        "链接已关闭。要生成新的，请运行 `pokerledger members link --new`。",
    ),
    "link.none": (
        "There is no link. With one, members can read the ledger in a browser. The host or an admin can "
        "make it.",
        "还没有链接。有了链接，成员用浏览器就能看账本。管理员可以生成。",
    ),
    "link.new_or_off": ("Give --new or --off, not both.", "--new 和 --off 只能用一个。"),
    "link.needs_web": (
        "--web-address goes with --web PORT.",
        "--web-address 要和 --web 端口 一起用。",
    ),
    "link.bad_address": (
        "“{text:short}” is not a web address. Write one such as https://poker.example.com or "
        "http://192.168.1.20:8080.",
        "“{text:short}”不是有效的网址。请写成 https://poker.example.com 或 http://192.168.1.20:8080 这样。",
    ),
    "link.serving": (
        "The members' page is on port {port}. For its link, run: pokerledger members link",
        "成员网页在端口 {port}。要查看链接，请运行：pokerledger members link",
    ),
    "link.will_stop": ("The old link will stop working", "原来的链接会立即失效"),
    "link.keep": ("keep it", "保留"),
    "do.make_link": ("make a link", "生成链接"),
    "do.renew_link": ("replace the link", "更换链接"),
    "do.end_link": ("turn the link off", "关闭链接"),
    "command.members.link": (
        "Print the secret link to the members' web page. It is made on first use.",
        "显示成员网页的私密链接，第一次使用时生成。",
    ),
    "option.new": ("Replace the link. The old one stops working at once.", "更换链接，旧的立即失效。"),
    "option.off": ("End the link.", "关闭链接。"),
    "option.web": ("Also serve the members' web page, on this port.", "同时在这个端口提供成员网页。"),
    "option.web-address": (
        "How members reach the page, such as https://poker.example.com. It is remembered.",
        "成员访问网页用的网址，如 https://poker.example.com，会被记住。",
    ),
    "link.old_ended": ("The old link no longer works.", "原来的链接已失效。"),
    "link.instead": (
        "Someone who only looks may prefer the web page, which needs no SSH app. See `pokerledger members "
        "link`.",
        "只看不记的人可以直接用网页，不用装 SSH 应用。见 `pokerledger members link`。",
    ),
}
