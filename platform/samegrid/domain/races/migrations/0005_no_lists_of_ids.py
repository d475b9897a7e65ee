from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("races", "0004_restrictions_and_reasons")]

    operations = [
        migrations.RemoveField(model_name="race", name=name)
        for name in ("barred", "hidden_names", "rated")
    ]
