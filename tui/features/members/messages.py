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
    "serve.local": (
        "Only this machine can connect. To let others in, add --host 0.0.0.0. Press Ctrl+C to stop.",
        "现在只有本机能连。要让别人连，请加 --host 0.0.0.0。按 Ctrl+C 停止。",
    ),
    "serve.open": (
        "You may need to open this port in a firewall or router. Press Ctrl+C to stop.",
        "防火墙或路由器可能需要开放这个端口。按 Ctrl+C 停止。",
    ),
    "serve.port_in_use": (
        "Port {port} on {host} is in use, perhaps by another pokerledger serve. Stop that program, or choose another port with --port.",
        "{host} 的端口 {port} 已被占用，可能已有一个 pokerledger serve 在运行。请先停掉它，或用 --port 换一个端口。",
    ),
    "serve.port_forbidden": (
        "This user may not listen on {host}, port {port}. Choose one above 1023 with --port.",
        "当前用户不能使用 {host} 的端口 {port}。请用 --port 选一个大于 1023 的端口。",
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
    "serve.refused": ("A log-in from {address} failed.", "来自 {address} 的登录失败。"),
    "serve.shown_out": ("{name} was disconnected: their access changed.", "{name} 的权限已变，连接已断开。"),
    "serve.stopped": ("Stopped.", "已停止。"),
    "auth.enrolling": (
        "This invitation enrols your device's SSH key. If you are refused, you have no key yet. Run ssh-keygen -t ed25519, or make a key in your phone's SSH app, then connect again.",
        "这个邀请码会登记你设备上的 SSH 密钥。如果被拒绝，说明还没有密钥："
        "请运行 ssh-keygen -t ed25519，或在手机的 SSH 应用里生成一个，再连一次。",
    ),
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
        "There are no passwords here. Make a key with ssh-keygen -t ed25519, or in your phone's SSH app. Then connect with your invitation's code as the user name.",
        "这里不用密码。请用 ssh-keygen -t ed25519 或在手机的 SSH 应用里生成密钥，再把邀请码当作用户名来连接。",
    ),
    "auth.too_many_failures": (
        "Too many log-ins from this address have failed. Try again in a minute.",
        "这个地址登录失败的次数太多，请一分钟后再试。",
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
        "They can connect while `pokerledger serve` runs on this machine.",
        "本机运行 `pokerledger serve` 期间，这些成员可以连接。",
    ),
    "members.none": (
        "No members yet. Invite one with: pokerledger members invite NAME",
        "还没有成员。邀请成员请运行：pokerledger members invite 名字",
    ),
    "members.roles": (
        "A guest can only look. A scorekeeper can change the ledger.\n"
        "If a member has a player's name, that player's row is selected when they connect.",
        "访客只能看，记账员可以改账本。\n如果成员和某位玩家同名，连接后会自动选中这位玩家。",
    ),
    "members.invitation": (
        "An invitation for {name} ({role}). It works once, until {day}:\n{line}\n"
        "In a phone's SSH app, the part before @ is the user name. Use a key, not a password.",
        "给 {name} 的邀请（{role}），只能用一次，{day} 前有效：\n{line}\n"
        "在手机的 SSH 应用里，@ 前面的部分填作用户名；用密钥登录，不用密码。",
    ),
    "members.local": (
        "So far only this machine can connect. For others, first run `pokerledger serve --host 0.0.0.0`.",
        "目前只有本机能连。要让别人连，请先运行 `pokerledger serve --host 0.0.0.0`。",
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
        "Share the ledger over SSH.\nMembers get the app and the commands on this ledger, and nothing else on this machine.",
        "通过 SSH 共享账本。\n成员可以使用这个账本的界面和命令，碰不到本机的其他东西。",
    ),
    "command.members": ("List who may connect to `serve`.", "列出可以连接 `serve` 的成员。"),
    "command.members.invite": (
        "Print an invitation code. It enrols one device and lasts 7 days.",
        "生成邀请码：7 天内可登记一台设备，只能用一次。",
    ),
    "command.members.revoke": ("End a member's access, on every device.", "取消某位成员在所有设备上的资格。"),
    "option.host": (
        "The address to listen on: 127.0.0.1 unless given, or 0.0.0.0 for other machines too.",
        "监听的地址，默认 127.0.0.1；要让别的机器连就用 0.0.0.0。",
    ),
    "option.port": ("The port: 2222 unless given.", "端口，默认 2222。"),
    "option.role": (
        "A guest can only look; a scorekeeper can make changes. Without this, a new member is a guest and an existing one keeps their role.",
        "guest 只能看，scorekeeper 可以改。不写时新成员是 guest，已有成员身份不变。",
    ),
}
