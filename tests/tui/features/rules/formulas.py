"""Random house formulas, of the kinds that are put into words and of some that are not."""


def _share(chance):
    return f"{chance.randrange(0, 41)}%"


def _table(chance, low, high):
    bounds = sorted(chance.sample(range(low, high, 50), chance.randint(1, 3)))
    return "".join(f"{bound}, {_share(chance)}, " for bound in bounds) + _share(chance)


def random_rate(chance):
    share, bound = _share(chance), chance.randrange(150, 850, 50)
    return chance.choice(
        [
            share,
            f"{share} + 20% * taxable / {chance.choice([500, 900, 1000])}",
            f"min(35%, max(10%, taxable / {chance.choice([1500, 2000])}))",
            f"steps(taxable, {_table(chance, 100, 800)})",
            f"steps(history, {_table(chance, -2000, 3000)})",
            f"brackets(taxable, {_table(chance, 100, 800)}) / taxable",
            f"IF(gross < {bound}, {share}, {_share(chance)})",
            f"IFS(capped <= {bound}, {share}, capped < 900, 25%, TRUE, capped / 4000)",
            f"{share} if 100 < taxable <= {bound} else 5%",
            f"20% + history / {chance.choice([20000, 50000])}",
            f"{share} + place * 1%",
            "sqrt(taxable) / 100 + history / 90000",
        ]
    )


def random_normal_tax(chance):
    return chance.choice(
        [
            "taxable * rate",
            "rate * capped",
            f"min(taxable * rate, {chance.randrange(50, 200)})",
            f"max(10, min({chance.randrange(50, 200)}, 税率 * 应税额))",
            f"brackets(taxable, {_table(chance, 100, 800)})",
            "brackets(taxable, 800, 15%, 0%)",
            "taxable * (rate - surcharge) * (1 + surcharge)",
        ]
    )


def random_subsidy(chance):
    share = f"{chance.randrange(5, 41)}%"
    return chance.choice(
        [
            f"(loss - 100) * {share}",
            f"min(loss * {share}, {chance.randrange(60, 300)})",
            f"max(50, min(200, loss * {share}))",
            f"brackets(loss - 100, {_table(chance, 100, 900)})",
            f"loss * steps(loss, {_table(chance, 200, 900)})",
            f"loss * {share} + 30",
            "steps(loss, 500, 50, 150)",
            f"round(loss * {share}, -1)",
        ]
    )


def random_settings(chance):
    return {
        "rate": random_rate(chance),
        "normal_tax": random_normal_tax(chance),
        "subsidy": random_subsidy(chance),
        "subsidy_history": "-500",
        "surcharges": "500:0.10,1500:0.15",
    }
